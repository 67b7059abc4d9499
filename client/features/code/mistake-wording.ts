// A plain sentence for each of the usual mistakes.
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Attempt } from '../../../shared/code/attempt.js';
import { makeCall } from '../../../shared/code/calls.js';
import type { Mistake } from '../../../shared/code/mistakes.js';
import { pegLetter } from '../../../shared/notation/position.js';
import { describeDisks } from '../../ui/puzzle/wording.js';
import { lettersOf } from '../solver/explanation.js';
import { code } from './inline-code.js';

/** These say all that the failure would. */
export const REPLACES_FAILURE: Mistake['kind'][] = [
  'own_move',
  'printed_moves',
  'returned_moves',
  'same_output',
  'never_called',
  'moves_not_printed',
];

export function describeMistake(mistake: Mistake, { program }: Attempt): TemplateResult | string {
  const isPython = program.language === 'python';
  const [move, example] = [code('move'), code('move("A", "C")')];
  const chain = 'calls' in mistake ? mistake.calls.map((call) => html`${code(makeCall(call))}, `) : '';
  switch (mistake.kind) {
    case 'no_base_case':
      return msg(
        html`No base case stops the calls: ${chain}and so on, below zero. For the smallest tower, the function
        has to return without calling itself.`,
      );
    case 'never_smaller':
      return msg(html`The first argument never gets smaller: ${chain}and so on.`);
    case 'swapped_pegs': {
      const [{ line }, [one, other]] = [mistake.call, mistake.pegs.map(pegLetter)];
      return msg(
        html`Two pegs are swapped. The moves of ${code(makeCall(mistake.call))}, called on line ${line}, would
        be right with ${one} and ${other} the other way round.`,
      );
    }
    case 'reversed_move':
      return msg(
        html`Two pegs are swapped on line ${mistake.line}. ${move} takes first the peg that the disk leaves,
        and then the peg that it goes to.`,
      );
    case 'one_wrong_move': {
      const [made, right] = [lettersOf(mistake.made), lettersOf(mistake.right)];
      return msg(
        str`Only one move is wrong: line ${mistake.line} goes from ${made.from} to ${made.to}, where it should go from ${right.from} to ${right.to}.`,
      );
    }
    case 'one_too_few':
    case 'one_too_many': {
      const isFew = mistake.kind === 'one_too_few';
      const [asked, given] = [describeDisks(mistake.disks), describeDisks(mistake.disks + (isFew ? -1 : 1))];
      return isFew
        ? msg(str`That is one disk too few: asked for ${asked}, it gives the answer for ${given}.`)
        : msg(str`That is one disk too many: asked for ${asked}, it gives the answer for ${given}.`);
    }
    case 'fixed_pegs':
      return msg(
        'These moves would be right for a tower from A to the last peg. Use the pegs that the function is given.',
      );
    case 'own_move':
      return msg(
        html`No disk moves, because your own function ${move} hides the one that moves disks. Give yours
        another name, and call ${example}.`,
      );
    case 'printed_moves':
      return msg(html`Moves are printed, but never made. A disk moves only with a call such as ${example}.`);
    case 'returned_moves':
      return msg(
        html`The function returns a list, but makes no move. A disk moves only with a call such as ${example}.`,
      );
    case 'printed_number':
      return msg(html`The right number is printed. Hand it back with ${code('return')}.`);
    case 'shifted':
      return msg(
        html`${code('<<')} works with only 32 bits. Use a BigInt, as in ${code('2n ** BigInt(n)')}.`,
      );
    case 'rounded':
      return isPython
        ? msg(html`A float has rounded it. Keep to whole numbers, as in ${code('2 ** n')}.`)
        : msg(
            html`An ordinary number cannot hold this result. Use a BigInt, as in ${code('2n ** BigInt(n)')}.`,
          );
    case 'caret':
      return msg(html`${code('^')} does not raise to a power. ${code('**')} does.`);
    case 'same_work_twice':
      return msg(
        html`It works out ${code(makeCall(mistake.call))} twice, and so the time doubles with each disk. Call
        it once, and use the result twice.`,
      );
    case 'same_output': {
      const [one, other] = mistake.disks.toSorted().map(describeDisks);
      const solved = mistake.solves === null ? null : describeDisks(mistake.solves);
      const reading = code(isPython ? 'n = int(input())' : 'const n = Number(input())');
      return html`${solved && msg(str`Its moves solve ${solved}.`)}
      ${msg(html`It prints the same for ${one} as for ${other}. Read the number of disks with ${reading}.`)}`;
    }
    case 'needs_node':
      return msg(
        html`Programs run in your browser, which has no ${code(mistake.name)}. Leave it out.
        ${code('input()')} gives the number of disks.`,
      );
    case 'bare_peg':
      return msg(html`The letter of a peg goes in quotation marks: ${code(`"${mistake.letter}"`)}.`);
    case 'other_language': {
      const language = isPython ? 'JavaScript' : 'Python';
      return msg(
        str`This looks like ${language}. Choose that above the editor, and paste your program there.`,
      );
    }
    case 'moves_not_printed':
      return msg(html`Here only what is printed counts, and ${move} prints nothing.`);
    case 'never_called': {
      const call = code(`hanoi(${isPython ? 'int' : 'Number'}(input()), "A", "C", "B")`);
      return msg(
        html`It prints nothing. If it only defines a function, add a line that calls it, such as ${call}.`,
      );
    }
  }
}
