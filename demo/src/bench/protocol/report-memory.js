// Loaded into a measured process, as JavaScript, so that Node's TypeScript support adds nothing to its figures.
process.on("exit", () => console.error(process.resourceUsage().maxRSS));
