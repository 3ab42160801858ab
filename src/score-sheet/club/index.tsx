import type { Page } from '../../shell/app/contract.ts';

export const page: Page = async () => {};
