// Judges each address on the command line: `node examples/check.mjs https://paypa1.com`.

import { inspect } from "url-lens";

for (const text of process.argv.slice(2)) {
  const { verdict, url, findings } = await inspect(text);
  console.log(`${verdict}: ${url?.href ?? text}`);
  for (const { code, site = "" } of findings) console.log(`  ${code} ${site}`);
}
