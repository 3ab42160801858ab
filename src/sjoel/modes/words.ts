import type { LessonId } from '../../../worker/sjoel/lessons.ts';
import { inLanguage } from '../../shell/language/language.ts';
import { dutch } from './dutch.ts';
import { english } from './english.ts';

export const words = inLanguage(english, dutch);

export const LESSON_IDS = Object.keys(english.lessons.each) as LessonId[];
