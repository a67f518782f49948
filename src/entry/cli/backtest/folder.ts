import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import {
  FORMAT_VERSION,
  type Plan,
  planSchema,
  type Progress,
  type BacktestResult,
  resultSchema,
} from '../../../jobs/backtest/records.js';
import { renderBacktestMarkdown } from '../../../jobs/backtest/render.js';
import type { BacktestReport } from '../../../jobs/backtest/report.js';
import { SetupError } from '../../../core/settings/setup-error.js';
import { logSafeJson } from '../../../core/text/invisible.js';
import { readTextFile } from '../../text-file.js';

const PLAN_FILE = 'backtest.json';
const MAX_FILE_BYTES = 20_000_000;

const resultFile = (folder: string, number: number, extension = 'json') =>
  join(folder, 'pulls', `${number}.${extension}`);

/** Null if no back-test has written to the folder. */
export function readPlan(folder: string): Plan | null {
  return readRecord(join(folder, PLAN_FILE), planSchema, 'Restore it, or start afresh in another folder.');
}

export function readResults(folder: string): Progress['results'] {
  const names = existsSync(join(folder, 'pulls')) ? readdirSync(join(folder, 'pulls')) : [];
  const numbers = names.filter((name) => /^\d+\.json$/.test(name)).map((name) => Number.parseInt(name));
  const entries = numbers.flatMap((number) => {
    const result = readRecord(resultFile(folder, number), resultSchema, 'Delete it to audit that pull request again.');
    return result ? [[number, result] as const] : [];
  });
  return new Map(entries);
}

export function writePlan(folder: string, plan: Plan): void {
  ignoreInGit(folder);
  writeJson(join(folder, PLAN_FILE), plan);
}

export function writeResult(folder: string, number: number, result: BacktestResult, comment: string): void {
  write(resultFile(folder, number, 'md'), comment);
  writeJson(resultFile(folder, number), result);
}

export function removeResult(folder: string, number: number): void {
  for (const extension of ['json', 'md']) rmSync(resultFile(folder, number, extension), { force: true });
}

export function writeReport(folder: string, report: BacktestReport): void {
  ignoreInGit(folder);
  writeJson(join(folder, 'report.json'), report);
  write(join(folder, 'report.md'), renderBacktestMarkdown(report));
}

/** A new folder is usually inside the repository. Git must ignore it, or a local audit would see it as part of the change. */
function ignoreInGit(folder: string): void {
  if (!existsSync(folder)) write(join(folder, '.gitignore'), '*\n');
}

function readRecord<T>(path: string, schema: z.ZodType<T>, remedy: string): T | null {
  if (!existsSync(path)) return null;
  const data = statSync(path).size > MAX_FILE_BYTES ? null : parseJson(readTextFile(path, '--out or --merge'));
  const version = z.object({ version: z.number() }).safeParse(data).data?.version;
  if (version !== undefined && version !== FORMAT_VERSION) {
    throw new SetupError(
      `${path} has version ${version}, and this release reads version ${FORMAT_VERSION}. Use the release that wrote it, or another folder.`,
    );
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const place = parsed.error.issues[0]?.path.join('.');
  const problem = place ? `"${place}" is missing or wrong` : 'it is not a JSON object under 20 MB';
  throw new SetupError(`${path} is damaged: ${problem}. ${remedy}`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function writeJson(path: string, value: unknown): void {
  write(path, `${logSafeJson(value, 2)}\n`);
}

/** Writes and then renames, so that a killed run leaves no partial file. */
function write(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.partial`, text);
    renameSync(`${path}.partial`, path);
  } catch (error) {
    throw new SetupError(`Cannot write ${path} (${(error as NodeJS.ErrnoException).code}). Give --out another folder.`);
  }
}
