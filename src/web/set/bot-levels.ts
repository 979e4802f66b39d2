import { capitalised } from '../../core/words.ts';
import { BOT_LEVELS } from '../../set/bots.ts';

export const BOT_CHOICES = BOT_LEVELS.map((bot) => ({ bot, label: capitalised(bot) }));
