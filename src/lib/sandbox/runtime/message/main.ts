// What runs inside the frame of a message's script. It is bundled apart, by scripts/vite/sandbox.ts.
import { errorMessage } from '$lib/base/text';
import { FETCHED_PAGE } from '../../limits';
import type { ScriptedPage } from '$lib/engine/rewrites/spans';
import { watchAssets } from '../assets';
import { warn } from '../faults';
import { keepManners } from '../manners';
import { call, onNote } from '../port';
import { installStandIns } from '../stand-ins';
import { stored } from '../storage';
import { fitToContent, followLook } from './fit';
import { keepForm } from './form';
import { installHelpers, nameUnknownCalls } from './helpers';
import { drawPage } from './page';
import { installParent } from './parent';

/** The frame brings its own copy of these. */
const PROVIDED = /jquery|lodash|toastr|font-?awesome/i;

const isBlank = (): boolean =>
  !document.body.innerText.trim() && !document.body.querySelector('img, canvas, svg, input');

const giveUp = (message: string): void => void call('fail', { message });

function run(page: ScriptedPage, screenHeight: number): void {
  const { source, remoteScripts, runScripts } = drawPage(page, screenHeight);
  const lacksLibrary = remoteScripts.some((address) => !PROVIDED.test(address));
  const report = (error: unknown): void => {
    const message = `A script of this card failed: ${errorMessage(error)}`;
    if (lacksLibrary) giveUp(FETCHED_PAGE);
    else if (isBlank()) giveUp(message);
    else warn(message);
  };
  addEventListener('error', (event) => {
    event.preventDefault();
    if (event.error) report(event.error);
  });
  addEventListener('unhandledrejection', (event) => (event.preventDefault(), report(event.reason)));
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
    const isFetch = /^(connect|script|frame)-src/.test(effectiveDirective);
    if (isFetch && /^http/.test(blockedURI) && isBlank()) giveUp(FETCHED_PAGE);
  });
  nameUnknownCalls(source);
  runScripts();
  document.dispatchEvent(new Event('DOMContentLoaded', { bubbles: true }));
  dispatchEvent(new Event('load'));
  if (lacksLibrary && isBlank()) giveUp(FETCHED_PAGE);
  fitToContent();
}

watchAssets();
installStandIns();
installParent();
installHelpers();
keepManners();
followLook();
onNote('page', ({ page, storage, language, screenHeight, formSteps }) => {
  document.documentElement.lang = language;
  for (const [key, value] of storage) stored.set(key, value);
  // The app hears from the frame first, so that it can tell a hang from a slow start.
  void call('alive', {}).then(() => {
    run(page, screenHeight);
    return keepForm(formSteps);
  });
});
