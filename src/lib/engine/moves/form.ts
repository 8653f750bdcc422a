// The start form: each question as it stands after the answers before it, and the writes that it makes.
import { isTable, own, printValue, type Json, type JsonTable } from '$lib/base/json';
import { evaluate } from '../expression/evaluate';
import { looseName, rowsOf } from '../expression/rows';
import { quote } from '../expression/values';
import { expandMacros } from '../macros/expand';
import { directiveFor, settingOf } from '../reply/directive';
import { fieldAt } from '../state/fields';
import type { Directive } from '../state/operation';
import { rangeAt } from '../state/range';
import { findTarget, variableName } from '../state/targets';
import type { Field, Question, QuestionOption } from '../world/types';
import { readNumber } from '$lib/base/read-value';
import { runFormulas } from '../step/formulas';
import { write } from '../step/gate';
import type { Step } from '../step/step';

type QuestionOf<Type> = Extract<Question, { type: Type }>;

/** A number that points or a roll decide. */
export interface Stat {
  /** Its id or path, and its key in an answer. */
  target: string;
  name: string;
  description?: string;
  value: number;
}

interface Forms {
  text: { value: string; lines: number; isNumber: boolean };
  choice: { options: (QuestionOption & { name: string })[]; chosen: string[]; picks?: number };
  points: { stats: (Stat & { given: number; room: number })[]; left: number };
  roll: { stats: Stat[]; rerolled: number; rerolls: number };
}

export type Asked<Type extends keyof Forms = keyof Forms> = {
  [Each in Type]: Forms[Each] & {
    type: Each;
    id: string;
    name: string;
    description?: string;
    /** Why the answer was refused. */
    problem?: string;
  };
}[Type];

type Ask<Type extends keyof Forms> = (
  step: Step,
  question: QuestionOf<Type>,
  answer: Json | undefined,
) => { form: Forms[Type]; writes: Directive[] };

function declared({ world }: Step, written = ''): { field?: Field; name: string } {
  const target = findTarget(world, written);
  const field = target && fieldAt(world, target.id, target.path);
  return { field, name: variableName(target?.path.at(-1) ?? target?.id ?? written, field) };
}

const refusal = ({ id }: Question, answer: Json, fault: string): Directive => ({
  op: 'set',
  variable: id,
  path: [],
  text: `${id}: ${quote(answer)}`,
  fault,
});

function statsOf(step: Step, variables: string[]): Stat[] {
  const targets = variables.flatMap((written) => {
    const value = step.scope().read(written);
    return isTable(value) ? rowsOf(value).map(({ key }) => `${written}.${key}`) : written;
  });
  return targets.flatMap((target) => {
    const value = step.scope().read(target);
    const { field, name } = declared(step, target);
    const isOpen =
      typeof value === 'number' && field?.formula === undefined && field?.player !== 'hidden';
    return isOpen ? { target, name, description: field?.description, value } : [];
  });
}

/** An answer may name a number by its whole path or by its last key. */
const statFor = <Item extends Stat>(stats: Item[], key: string): Item | undefined =>
  stats.find(({ target }) => target === key) ??
  stats.find(({ target }) => looseName(target.split('.').at(-1) ?? '') === looseName(key));

const text: Ask<'text'> = (step, { id, variable, start, lines = 1 }, answer) => {
  const present = printValue(step.scope().read(variable) ?? '');
  const usual = start === undefined ? present : expandMacros(start, step, `question:${id}`);
  const value = answer === undefined ? usual : printValue(answer);
  const form = { value, lines, isNumber: declared(step, variable).field?.type === 'number' };
  return { form, writes: settingOf(step.world, { [variable]: value.trim() || usual }) };
};

const choice: Ask<'choice'> = (step, question, answer) => {
  const { variable, picks } = question;
  const options = (question.options ?? declared(step, variable).field?.options ?? [])
    .map((option): QuestionOption => (typeof option === 'string' ? { value: option } : option))
    .filter((option) => step.holds(option.if))
    .map((option) => ({ ...option, name: option.name ?? variableName(option.value) }));
  const named = (written: Json | undefined): QuestionOption | undefined =>
    options.find(({ value, name }) =>
      [value, name].map(looseName).includes(looseName(String(written))),
    );
  const usual = picks
    ? []
    : [named(variable && step.scope().read(variable)) ?? options[0] ?? []].flat();
  const given = answer === undefined ? [] : [answer].flat();
  const found = [...new Set(given.flatMap((written) => named(written) ?? []))];
  const chosen = (found.length ? found : usual).slice(0, picks ?? 1);
  const writes = chosen.flatMap(({ value, set = {} }) => [
    ...(variable
      ? [
          directiveFor(step.world, variable, {
            op: picks ? 'push' : 'set',
            value,
            text: `${variable}: ${value}`,
          }),
        ]
      : []),
    ...settingOf(step.world, set),
  ]);
  const all = options.map(({ value }) => value).join(', ');
  for (const written of given)
    if (!named(written)) writes.push(refusal(question, written, `it is not one of: ${all}`));
  if (found.length > chosen.length)
    writes.push(refusal(question, given, `only ${chosen.length} may be chosen`));
  return { form: { options, chosen: chosen.map(({ value }) => value), picks }, writes };
};

const points: Ask<'points'> = (step, question, answer = {}) => {
  const { value, error } = evaluate(question.budget, step.scope());
  if (error !== undefined) step.fault(`${question.budget}: ${error}`);
  const budget = Math.floor(readNumber(value) ?? 0);
  const stats = statsOf(step, question.variables).map((stat) => {
    const at = findTarget(step.world, stat.target);
    const { max = Infinity } = at ? rangeAt(step.world, step.state, at.id, at.path) : {};
    return {
      ...stat,
      given: 0,
      room: Math.floor(Math.min(question.most ?? budget, max - stat.value)),
    };
  });
  const refused = (fault: string): ReturnType<Ask<'points'>> => ({
    form: { stats: stats.map((stat) => ({ ...stat, given: 0 })), left: budget },
    writes: [refusal(question, answer, fault)],
  });
  if (!isTable(answer)) return refused('it must give the points for each number');
  let left = budget;
  for (const [key, written] of Object.entries(answer)) {
    const stat = statFor(stats, key);
    const given = readNumber(written) ?? NaN;
    if (!stat) return refused(`${quote(key)} is not one of its numbers`);
    if (!Number.isInteger(given) || given < 0 || stat.given + given > stat.room)
      return refused(`${stat.name} can take from 0 to ${stat.room} points`);
    stat.given += given;
    left -= given;
  }
  if (left < 0) return refused(`there are only ${budget} points`);
  const writes = stats
    .filter(({ given }) => given > 0)
    .map(({ target, given }) =>
      directiveFor(step.world, target, { op: 'add', value: given, text: `${target}: +${given}` }),
    );
  return { form: { stats, left }, writes };
};

/** The answer is how often the player rolled again, so the same story always has the same rolls. */
const roll: Ask<'roll'> = (step, question, answer = 0) => {
  const { id, rerolls = 0 } = question;
  const asked = readNumber(answer) ?? NaN;
  const isAllowed = Number.isInteger(asked) && asked >= 0 && asked <= rerolls;
  const rerolled = isAllowed ? asked : 0;
  const scope = { ...step.scope(), dice: () => step.dice(`question:${id}:${rerolled}`) };
  const stats = statsOf(step, question.variables);
  const writes = stats.map(({ target }): Directive => {
    const { value, error } = evaluate(question.roll, scope);
    const directive = directiveFor(step.world, target, {
      op: 'set',
      value,
      text: `${target}: set ${question.roll}`,
    });
    return error === undefined ? directive : { ...directive, fault: error };
  });
  if (!isAllowed)
    writes.push(refusal(question, answer, `it can be rolled again from 0 to ${rerolls} times`));
  return { form: { stats, rerolled, rerolls }, writes };
};

const KINDS: { [Type in keyof Forms]: Ask<Type> } = { text, choice, points, roll };

function ask<Type extends keyof Forms>(
  step: Step,
  type: Type,
  question: QuestionOf<Type>,
  answer?: Json,
): Asked {
  const { form, writes } = KINDS[type](step, question, answer);
  const results = writes.map((directive) => write(step, { ...directive, source: 'opening' }));
  runFormulas(step);
  const { id, name, description, ...rest } = question as Question;
  const problem = results.find(({ outcome }) => outcome === 'refused')?.reason;
  const label =
    name ??
    ('variable' in rest && rest.variable ? declared(step, rest.variable).name : variableName(id));
  const asked = { ...form, type, id, name: label, description, problem } as Asked;
  if ('stats' in asked)
    for (const stat of asked.stats) stat.value = Number(step.scope().read(stat.target));
  return asked;
}

/** Asks every question in order and writes its answer through the gate. One left out gets its default. */
export function askQuestions(step: Step, answers: JsonTable = {}): Asked[] {
  const { questions = [] } = step.world;
  for (const key of Object.keys(answers))
    if (!questions.some(({ id }) => id === key))
      step.fault(`The start form has no question "${key}".`);
  return questions.flatMap((question) =>
    step.holds(question.if) ? ask(step, question.type, question, own(answers, question.id)) : [],
  );
}

function answerOf(asked: Asked): Json {
  if (asked.type === 'text') return asked.value;
  if (asked.type === 'choice') return asked.chosen;
  if (asked.type === 'roll') return asked.rerolled;
  return Object.fromEntries(asked.stats.map(({ target, given }) => [target, given]));
}

/** The answers as the form shows them, without those that a later change has overtaken. */
export function answersIn(asked: Asked[]): JsonTable {
  return Object.fromEntries(asked.map((question) => [question.id, answerOf(question)]));
}
