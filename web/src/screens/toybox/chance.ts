import type { Duel } from '../../api/types';
import { percent } from '../../widgets/percent';

export const percentOf = ({ chance }: Duel) => (chance === null ? 'It depends' : percent(chance));
