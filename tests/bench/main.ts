import { reportCommand } from "./command.ts";
import { parseOptions, type Options } from "./options.ts";
import { reportSpeed } from "./speed.ts";
import { reportScale, reportStory } from "./story.ts";

// Without the baseline compiler, WebAssembly runs optimised from its first call. Setting the flag
// in a running process crashes V8, so the process starts again with it.
const OPTIMISED_ONLY = "--no-liftoff";
if (!process.execArgv.includes(OPTIMISED_ONLY)) {
  const { execPath, execArgv, argv } = process;
  process.execve!(execPath, [execPath, ...execArgv, OPTIMISED_ONLY, ...argv.slice(1)]);
}

const REPORTS: Record<Options["mode"], (options: Options) => Promise<void>> = {
  solve: reportSpeed,
  story: reportStory,
  scale: reportScale,
  command: reportCommand,
};

try {
  const options = parseOptions(process.argv.slice(2));
  if (options) await REPORTS[options.mode](options);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
