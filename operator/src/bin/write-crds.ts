import { writeFile } from "node:fs/promises";
import { renderCrds } from "../api/crds.ts";

await writeFile(new URL("../../chart/templates/crds.yaml", import.meta.url), renderCrds());
