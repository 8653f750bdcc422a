// Members that other programs offer and we do not. Using one gives a message that names it.
import { warn } from './faults';

const FUNCTIONS =
  `saveCheckpoint loadCheckpoints restoreCheckpoint deleteCheckpoint branchFromMessage
  getBranchContext createSession listSessions deleteSession sessionStorage setModel getModels pinModel
  unpinModel callAi onAiOutput setScene onStoryEvent composeAssist navigate openPersonaManager
  getPersonaProfile pickChatImage openSupport openCreditTopUp sharePlaythrough leaderboard media images
  illustrateMessage tts voice realtimeVoice room`.split(/\s+/);

/** What each reads as, so that the rest of the screen still draws. */
const VALUES = {
  checkpoints: [],
  selectedModel: '',
  balance: null,
  userPlan: null,
  preferredProvider: null,
};

export function warnLacking(name: string): string {
  const message = `This world uses “${name}”, which Taleloom does not have.`;
  warn(message);
  return message;
}

/** Can be called, and so can any member of it. A listener is given a way to stop listening. */
export function lacking(name: string): unknown {
  const use = (): unknown => {
    const message = warnLacking(name);
    if (/(^|\.)on[A-Z]\w*$/.test(name)) return () => undefined;
    const refusal = Promise.reject(new Error(message));
    refusal.catch(() => undefined);
    return refusal;
  };
  return new Proxy(use, {
    get: (target, key) =>
      typeof key === 'symbol' || key === 'then' || key in target
        ? Reflect.get(target, key)
        : lacking(`${name}.${key}`),
  });
}

export const lackingFunctions = Object.fromEntries(FUNCTIONS.map((name) => [name, lacking(name)]));

/** Not enumerable, so that spreading the hook's result warns of nothing. */
export const lackingValues: PropertyDescriptorMap = Object.fromEntries(
  Object.entries(VALUES).map(([name, value]) => {
    const get = (): unknown => {
      warnLacking(name);
      return value;
    };
    return [name, { get }];
  }),
);
