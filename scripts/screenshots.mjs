// Takes the pictures in docs/images from the built extension in Chromium. It drives the test harness, so it is untyped too.

import { pause } from "../tests/e2e/drivers/display.mjs";
import { startSession } from "../tests/e2e/drivers/session.mjs";
import { RICH_INPUTS } from "../tests/e2e/inputs.mjs";

/** A toolbar popup is at most 600 pixels tall, so its page is opened in a tab to be taken whole. */
async function shoot(session, page, name, prepare) {
  const tab = await session.browser.native.newPage();
  await tab.goto(`chrome-extension://${session.browser.id}/${page}.html`);
  await tab.setViewport({
    width: { popup: 520, workbench: 1000, options: 680 }[page],
    height: 200,
    deviceScaleFactor: 1.5,
  });
  await prepare(await session.tab(`${page}.html`));
  await pause(1000);
  await tab.evaluate(() => document.activeElement.blur());
  const height = await tab.evaluate(() => document.documentElement.scrollHeight);
  await tab.setViewport({ ...tab.viewport(), height });
  await tab.screenshot({ path: `docs/images/${name}.png` });
  await tab.close();
}

const LIST = [
  "https://www.example.com/docs?page=2",
  "hxxps://bravė[.]com/download",
  "https://paypal.com.login.example/",
  "http://3232235777/admin",
  "https://example.com:99999/",
  "https://www.google.com/url?q=https://example.org/a",
];

const light = await startSession("chromium");
await shoot(light, "popup", "popup", (view) => view.fill("#input", "https://Exаmple.com:443/a%20b?tag=a&tag=b#top"));
await shoot(light, "workbench", "edit", async (view) => {
  await view.fill(
    "#input",
    "https://shop.example.com/search?q=cats+%26+dogs&utm_source=mail&next=https%3A%2F%2Fexample.org%2F%3Fid%3D7",
  );
  await view.click("#edit");
  await view.click("#edit-on1");
});
await shoot(light, "workbench", "compare", async (view) => {
  await view.click("#tool-compare");
  await view.fill("#compare-a", "https://example.com/a?x=1&y=a+b");
  await view.fill("#compare-b", "https://exаmple.com/a?y=a%20b&x=2");
});
await shoot(light, "workbench", "list", async (view) => {
  await view.click("#tool-list");
  await view.fill("#list-input", LIST.join("\n"));
  await view.click("#list-run");
  await view.click("#order-verdict");
});
await shoot(light, "options", "settings", async (view) => {
  await view.fill("#domain", "mybank.example");
  await view.click("#add-domain");
});
await light.close();

const dark = await startSession("chromium", { dark: true, language: "pt-PT" });
await shoot(dark, "popup", "wrapped-dark-pt", (view) => view.fill("#input", RICH_INPUTS.wrapped));
await dark.close();
