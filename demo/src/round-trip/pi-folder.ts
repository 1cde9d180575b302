import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { lstat, readdir, readlink, realpath, stat } from "node:fs/promises";
import { dirname, isAbsolute, join, normalize } from "node:path";
import { PassThrough, type Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { type Pack, pack } from "tar-stream";

const GIB = 2 ** 30;
const MAX_BYTES = 8 * GIB;

type Entry =
  | { type: "directory"; name: string }
  | { type: "symlink"; name: string; linkname: string }
  | { type: "file"; name: string; size: number; executable: boolean };

/** A `.pi` folder on this machine. With no `path`, it is empty. */
export interface PiFolder {
  path?: string;
  entries: Entry[];
  bytes: number;
}

export const NO_PI_FOLDER: PiFolder = { entries: [], bytes: 0 };

/** Lists a folder. A link that leads out of it, as dotfile managers make, stands for what it leads to. */
export async function listPiFolder(path: string): Promise<PiFolder> {
  const folder: PiFolder = { path, entries: [], bytes: 0 };

  async function visit(name: string, ancestors: string[]): Promise<void> {
    const file = join(path, name);
    // Nothing is there if the link is broken or a loop.
    const info = await stat(file).catch(() => undefined);
    const real = info?.isDirectory() ? await realpath(file) : undefined;
    if (name !== "." && (await lstat(file)).isSymbolicLink()) {
      const linkname = await readlink(file);
      if (!info || (real && ancestors.includes(real)) || (await leadsInside(name, linkname))) {
        folder.entries.push({ type: "symlink", name, linkname });
        return;
      }
    }
    if (real) {
      folder.entries.push({ type: "directory", name });
      for (const child of (await readdir(file)).sort()) {
        await visit(join(name, child), [...ancestors, real]);
      }
    } else if (info?.isFile()) {
      folder.entries.push({ type: "file", name, size: info.size, executable: (info.mode & 0o100) !== 0 });
      folder.bytes += info.size;
      if (folder.bytes > MAX_BYTES) {
        throw new Error(`${path} holds more than ${MAX_BYTES / GIB} GiB: name a smaller folder with --pi-dir`);
      }
    }
  }

  /** Whether the link would mean the same in a copy of the folder. */
  async function leadsInside(name: string, linkname: string): Promise<boolean> {
    const target = normalize(join(dirname(name), linkname));
    if (isAbsolute(linkname) || target.split("/")[0] === "..") {
      return false;
    }
    return (await realpath(join(path, target)).catch(() => undefined)) === (await realpath(join(path, name)));
  }

  if (!(await stat(path).catch(() => undefined))?.isDirectory()) {
    throw new Error(`${path} is not a folder: --pi-dir names Pi's folder, usually ~/.pi`);
  }
  await visit(".", []);
  return folder;
}

export interface PiArchive {
  tar: Readable;
  /** The SHA-256 of each file that went into `tar`, by name. Resolves once `tar` has been read. */
  digests: Promise<Map<string, string>>;
}

/** The folder as a tar stream, with `overlay`'s files added or in place of its own. No copy touches the disk. */
export function archiveOf(folder: PiFolder, overlay: Record<string, string>): PiArchive {
  const tar = pack();
  const digests = fill(tar, folder, overlay).finally(() => tar.finalize());
  const output = new PassThrough();
  // When a file cannot be read, `digests` reports it, and the reader of `output` must still see an end.
  tar.on("error", () => output.end()).pipe(output);
  return { tar: output, digests };
}

async function fill(tar: Pack, folder: PiFolder, overlay: Record<string, string>): Promise<Map<string, string>> {
  const digests = new Map<string, string>();
  const add = async (name: string, size: number, mode: number, content: Iterable<Buffer> | AsyncIterable<Buffer>) => {
    const hash = createHash("sha256");
    async function* hashed() {
      for await (const chunk of content) {
        hash.update(chunk);
        yield chunk;
      }
    }
    await pipeline(hashed, tar.entry({ name, size, mode }));
    digests.set(name, hash.digest("hex"));
  };

  for (const entry of folder.entries.filter(({ name }) => !Object.hasOwn(overlay, name))) {
    if (entry.type === "file") {
      // A transcript that Pi is still appending to is copied up to the size that it was listed with.
      const content = entry.size ? createReadStream(join(folder.path ?? "", entry.name), { end: entry.size - 1 }) : [];
      await add(entry.name, entry.size, entry.executable ? 0o700 : 0o600, content);
    } else {
      tar.entry({ ...entry, mode: 0o700 });
    }
  }
  for (const [name, text] of Object.entries(overlay)) {
    await add(name, Buffer.byteLength(text), 0o600, [Buffer.from(text)]);
  }
  return digests;
}
