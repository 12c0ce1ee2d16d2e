import type { Problem } from '../../../api/types';
import type { Blueprint } from '../../../documents/tables';
import { castOf, meantBy, mentionsIn, ownerOf } from './names';

/** The server's advice about an unknown name is for someone who is typing a file. */
export function reworded(problems: Problem[], file: Blueprint): Problem[] {
  if (problems.length === 0) return problems;
  const [cast, mentions] = [castOf(file), mentionsIn(file)];
  return problems.flatMap((problem, nth) => {
    const mention = mentions.find(({ key }) => key === problem.key);
    if (!mention) return problem;
    const meant = meantBy(cast, mention.sort, mention.name);
    if (!meant) return { ...problem, text: `“${mention.name}” has gone. Choose another, or undo.` };
    // The server sets aside an area that is at fault, and then misses it. One complaint is enough.
    const isEcho = problems.slice(0, nth).some(({ key }) => ownerOf(key) === meant.key);
    return isEcho ? [] : problem;
  });
}
