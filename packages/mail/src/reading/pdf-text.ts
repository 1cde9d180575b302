import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { visibleText } from "./visible-text.ts";

const TIME_LIMIT_SECONDS = 60;
const HEAP_LIMIT_MIB = 512;

/**
 * A PDF's text, page after page. This module runs itself as a worker for it, so that a slow file stalls no other mail,
 * and the PDF library's memory goes back when it is done.
 */
export async function pdfText(pdfToRead: Uint8Array): Promise<string> {
  const worker = new Worker(new URL(import.meta.url), {
    workerData: { pdfToRead },
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MIB },
  });
  const signal = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
  try {
    const [pages] = await once(worker, "message", { signal });
    const text = visibleText(pages.join("\n\n")).trim();
    if (!text) throw new Error("it holds no text, and may be a scan");
    return text;
  } catch (error) {
    throw signal.aborted ? new Error(`reading it took over ${TIME_LIMIT_SECONDS} seconds`) : error;
  } finally {
    await worker.terminate();
  }
}

if (workerData?.pdfToRead) {
  import("unpdf")
    .then(async ({ extractText, getDocumentProxy }) => {
      // Warnings would go to stdout, which is the caller's.
      const { text } = await extractText(await getDocumentProxy(workerData.pdfToRead, { verbosity: 0 }));
      parentPort?.postMessage(text);
    })
    .catch((error: Error) => {
      // The library's own error classes lose their message on the way between threads.
      throw new Error(error.message);
    });
}
