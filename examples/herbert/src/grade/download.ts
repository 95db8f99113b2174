// Lists every file in a folder or a zip file, and in the zip files that students put in it.
import { isUtf8 } from 'node:buffer';
import { createReadStream, readdirSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import type { Student } from '@kit/herbert-grid';
import { isFolder, readBytes, UsageError } from '@kit/terminal';
import { fromBufferPromise, getFileNameLowLevel, type Entry, type ZipFile } from 'yauzl';
import { MAX_FILE_BYTES } from '../input.js';

const MAX_FILES = 100_000;
/** For each zip file as it is, and for all of them together when unpacked. */
const MAX_ZIP_MIB = 512;
const MAX_DEPTH = 20;
const MIB = 2 ** 20;

/** Reads a file, unless it is larger than a limit. */
type Reader = (maxBytes: number) => Promise<Uint8Array>;

function checkSize(bytes: number, maxBytes: number): void {
  if (bytes > maxBytes) throw new Error(`It is larger than ${maxBytes / MIB} MiB.`);
}

/** A name that is not UTF-8 shows its other bytes as `%E9`, which keeps any two names apart. */
function showName(name: Buffer): string {
  if (isUtf8(name)) return name.toString();
  return name
    .toString('latin1')
    .replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

async function readPlainFile(path: Buffer, maxBytes: number): Promise<Uint8Array> {
  const stats = statSync(path);
  // Opening a named pipe would wait for ever.
  if (!stats.isFile()) throw new Error('It is not a plain file.');
  checkSize(stats.size, maxBytes);
  return buffer(createReadStream(path, { end: maxBytes }));
}

/** yauzl refuses an entry that unpacks to more than its stated size. */
async function readZipEntry(zip: ZipFile, entry: Entry, maxBytes: number): Promise<Uint8Array> {
  checkSize(entry.uncompressedSize, maxBytes);
  if (entry.isEncrypted()) throw new Error('It is locked with a password.');
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error('It is damaged: its checksum does not fit.');
  return bytes;
}

function nameInZip({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // A Mac writes UTF-8 without the flag that says so.
  const flags = isUtf8(fileNameRaw) ? 0x800 : generalPurposeBitFlag;
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false).replace(/^(\.?\/)+/, '');
}

class Download {
  readonly files = new Map<string, Student['files'][string]>();
  /** The folders and zip files in it that could not be opened. */
  readonly faults: string[] = [];
  #unpackedBytes = 0;

  async addFolder(folder: Buffer, prefix: string): Promise<void> {
    for (const entry of readdirSync(folder, { encoding: 'buffer', withFileTypes: true })) {
      const path = Buffer.concat([folder, Buffer.from('/'), entry.name]);
      const name = showName(entry.name);
      if (name === '.git' || name === 'node_modules') continue;
      // A link inside a student's folder could lead to another student's.
      const isLinkedStudent = prefix === '' && entry.isSymbolicLink() && isFolder(path.toString());
      if (entry.isDirectory() || isLinkedStudent) {
        await this.#open(prefix + name, (inner) => this.addFolder(path, inner));
      } else await this.#addFile(prefix + name, (maxBytes) => readPlainFile(path, maxBytes));
    }
  }

  async addZip(bytes: Uint8Array, prefix: string): Promise<void> {
    const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const zip = await fromBufferPromise(data, { decodeStrings: false });
    if (this.files.size + zip.entryCount > MAX_FILES)
      throw new Error(`It has more than ${MAX_FILES} files.`);
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    const total = entries.reduce((sum, entry) => sum + entry.uncompressedSize, this.#unpackedBytes);
    if (total > MAX_ZIP_MIB * MIB) throw new Error(`It unpacks to more than ${MAX_ZIP_MIB} MiB.`);
    this.#unpackedBytes = total;
    for (const entry of entries) {
      await this.#addFile(prefix + nameInZip(entry), (maxBytes) =>
        readZipEntry(zip, entry, maxBytes),
      );
    }
  }

  async #addFile(path: string, read: Reader): Promise<void> {
    if (this.files.size >= MAX_FILES) throw new Error(`It has more than ${MAX_FILES} files.`);
    const folders = path.split('/', MAX_DEPTH + 1);
    if (folders.length > MAX_DEPTH) {
      this.files.set(`${folders.join('/')}/`, '');
      this.faults.push(`Skipped ${folders.join('/')}, which is ${MAX_DEPTH} folders deep.`);
    } else if (/\.zip$/i.test(path) && !/(^|\/)\._[^/]*$/.test(path)) {
      await this.#open(path, async (inner) => this.addZip(await read(MAX_ZIP_MIB * MIB), inner));
    } else if (this.files.has(path) && !path.endsWith('/')) {
      this.faults.push(`There are two files named ${path}. The first is taken.`);
    } else if (path !== '') this.files.set(path, () => read(MAX_FILE_BYTES));
  }

  /** A folder or a zip file that cannot be opened is a fault, and its student still gets a row. */
  async #open(path: string, addContent: (prefix: string) => Promise<void>): Promise<void> {
    this.files.set(`${path}/`, '');
    try {
      await addContent(`${path}/`);
    } catch (error) {
      this.faults.push(`Cannot open ${path}: ${(error as Error).message}`);
    }
  }
}

/** The files of SUBMISSIONS by their paths in it. Each is read only when it is judged. */
export async function listDownload(
  path: string,
): Promise<{ files: Student['files']; faults: string[] }> {
  const download = new Download();
  const zip = isFolder(path) ? undefined : await readBytes(path, MAX_ZIP_MIB * MIB);
  try {
    await (zip ? download.addZip(zip, '') : download.addFolder(Buffer.from(path), ''));
  } catch (cause) {
    const kind = zip ? 'zip file' : 'folder';
    throw new UsageError(`Cannot read the ${kind} ${path}: ${(cause as Error).message}`, { cause });
  }
  return { files: Object.fromEntries(download.files), faults: download.faults };
}
