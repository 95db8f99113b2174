import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Student } from '@kit/herbert-grid';
import { isFolder, listFolder, printNote, UsageError } from '@kit/terminal';
import { readInput } from '../input.js';

/** What a zip file from a Mac leaves beside its folders. */
const MAC_FOLDER = '__MACOSX';

function readProgram(path: string): Promise<Uint8Array> {
  // Opening a named pipe would wait for ever.
  if (!statSync(path).isFile()) throw new Error('It is not a plain file.');
  return readInput(path);
}

function filesOf(folder: string, levelNames: readonly string[]): Student['files'] {
  try {
    const paths = listFolder(folder);
    return Object.fromEntries(paths.map((path) => [basename(path), () => readProgram(path)]));
  } catch (error) {
    // Each level then gets this as its reason, and the other students are still graded.
    const fail = (): never => {
      throw error;
    };
    return Object.fromEntries(levelNames.map((name) => [`${name}.h`, fail]));
  }
}

/** Lists a folder that holds a folder for each student. A program is read only when it is judged. */
export function listStudents(folder: string, levelNames: readonly string[]): Student[] {
  const paths = listFolder(folder).filter((path) => basename(path) !== MAC_FOLDER);
  const folders = paths.filter(isFolder);
  if (folders.length === 0) {
    throw new UsageError(`${folder} has no student's folder. A submission is NAME/LEVEL.h in it.`);
  }
  for (const path of paths.filter((path) => !isFolder(path))) {
    printNote(`Skipped ${path}, which is not a student's folder.`);
  }
  return folders.map((path) => ({ name: basename(path), files: filesOf(path, levelNames) }));
}
