// A share link's fragment is `#share=` and then, in base64url, the zlib form of the JSON
//
//   { format: 'kit/herbert-link', version: 1, data: { level, rules, program } }
//
// where `level` is a built-in level's id or a whole level, and `program` may be null. Besides
// keeping links short, zlib has a checksum, so that a mangled link is never read as another puzzle.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import type { Level, Rules } from '@kit/herbert-grid';
import { getLevel } from '@kit/herbert-grid/levels';
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { levelSchema, rulesSchema, sourceSchema } from './schemas.js';

const PREFIX = '#share=';
/** Both are above what the largest level and the longest program need together. */
export const MAX_LINK_LENGTH = 200_000;
export const MAX_UNPACKED_BYTES = 250_000;
/** zlib grows data a thousandfold at the most, so small slices let the limit act early. */
const SLICE_BYTES = 1024;

export interface Shared {
  readonly level: string | Level;
  readonly rules: Rules;
  readonly program: string | null;
}

/** All that `parseLink` throws. */
export class LinkError extends Error {
  override readonly name = 'LinkError';
}

const packIdSchema = v.pipe(
  v.string(),
  v.transform((id) => getLevel(id).id),
);

const codec = versioned<Shared>(
  'kit/herbert-link',
  1,
  v.object({
    level: v.lazy((level) => (typeof level === 'string' ? packIdSchema : levelSchema)),
    rules: rulesSchema,
    program: v.nullable(sourceSchema),
  }),
);

export async function formatLink(shared: Shared): Promise<string> {
  const json = new Blob([codec.format(shared)]).stream();
  const packed = await new Response(
    json.pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  return PREFIX + toBase64url(new Uint8Array(packed));
}

async function unpack(base64url: string): Promise<string> {
  const packed = fromBase64url(base64url);
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= packed.length) controller.close();
      else controller.enqueue(packed.subarray(offset, (offset += SLICE_BYTES)));
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [text, size] = ['', 0];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_UNPACKED_BYTES) {
      await reader.cancel();
      throw new LinkError(`It unpacks to more than ${MAX_UNPACKED_BYTES} bytes.`);
    }
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

export async function parseLink(fragment: string): Promise<Shared> {
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new LinkError(`It is longer than ${MAX_LINK_LENGTH} characters.`);
  }
  if (!fragment.startsWith(PREFIX)) throw new LinkError(`It should have ${PREFIX} in it.`);
  // A link copied out of a sentence often brings the punctuation along.
  const payload = fragment.slice(PREFIX.length).replace(/[.,;:!?)\]]{1,3}$/, '');
  const json = await unpack(payload).catch((error: unknown) => {
    if (error instanceof LinkError) throw error;
    throw new LinkError('It is cut short or altered. Ask for it again, and copy all of it.');
  });
  try {
    return codec.parse(json);
  } catch (cause) {
    throw new LinkError((cause as Error).message, { cause });
  }
}
