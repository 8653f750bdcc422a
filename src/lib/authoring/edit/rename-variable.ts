import { namesIn } from '$lib/engine/expression/syntax';
import { macroWins, resolveName, syntaxOf } from '../lint/references';
import { findTarget, type Target } from '$lib/engine/state/targets';
import type { World } from '$lib/engine/world/types';
import type { Rewriter } from './rewrite';
import { inExpression } from './spelling';
import { readChange } from '$lib/engine/behaviors/effects/read-change';

export const EXPRESSION_FIELDS = new Set(['if', 'formula', 'becomes', 'expect', 'pickFrom', 'max']);
const TARGET_FIELDS = new Set(['variable', 'changed', 'history']);

const MACRO = /(\{\{\s*(?:\w+var::)?)([^{}:/]+?)(?=\s*(?:\}\}|::))/g;
const DIRECTIVE = /(\[\s*)((?:[^[\]:：\n]|\[\d+\]){1,200}?)(?=\s*[:：])/g;
const PATCH_PATH = /("(?:path|from)"\s*:\s*"\/)([^/"]+)/g;

/** Rewrites whatever names a variable of `world`, by id or by display name, to its new id. */
export function variableRewriter(world: World, from: string, to: string): Rewriter {
  const renamed = (found: Target | string | undefined): string | undefined =>
    typeof found === 'object' && found.id === from ? [to, ...found.path].join('.') : undefined;
  const target = (written: string): string => renamed(findTarget(world, written)) ?? written;

  function expression(source: string): string {
    const syntax = syntaxOf(source);
    return (syntax ? namesIn(syntax) : []).reduceRight((text, { name, start, end }) => {
      const next = renamed(resolveName(world, name));
      return next ? text.slice(0, start) + inExpression(next) + text.slice(end) : text;
    }, source);
  }

  function macro(whole: string, head: string, name: string): string {
    const isVariable = head.endsWith('::') || !macroWins(name);
    return isVariable ? head + (renamed(resolveName(world, name)) ?? name) : whole;
  }

  function prose(text: string): string {
    const named = (_: string, head: string, name: string): string => head + target(name);
    return text.replace(MACRO, macro).replace(DIRECTIVE, named).replace(PATCH_PATH, named);
  }

  function change(written: string): string {
    const { variable, formula = '' } = readChange(world, written);
    const at = written.lastIndexOf(formula);
    const head = written.slice(0, at).replace(variable, () => target(variable));
    return head.replace(MACRO, macro) + expression(formula) + written.slice(at + formula.length);
  }

  return {
    target,
    text(text, field = '') {
      if (EXPRESSION_FIELDS.has(field)) return expression(text);
      if (TARGET_FIELDS.has(field)) return target(text).replace(MACRO, macro);
      return field === 'change' ? change(text) : prose(text);
    },
  };
}
