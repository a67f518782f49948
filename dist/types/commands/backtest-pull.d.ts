import type { Stop } from '../backtest/records.js';
import { type GitHub } from '../github/client.js';
import { type MergedPull } from '../github/merged-pulls.js';
import type { Permissions } from '../github/permissions.js';
import type { Review } from '../result.js';
import type { Settings } from '../settings.js';
export interface Replay {
    github: GitHub;
    settings: Settings;
    permissions: Permissions;
    /** USD left of the total budget. */
    left: number;
    charge: (cost: number) => void;
}
export type Replayed = {
    kind: 'reviewed';
    review: Review;
    provisional: boolean;
} | {
    kind: 'cut-short';
} | {
    kind: 'stopped';
    stop: Stop;
};
/** What the gate would have said of one pull request just before it was merged. Never rejects. */
export declare function replayPull(pull: MergedPull, replay: Replay): Promise<Replayed>;
