import assert from "node:assert/strict";
import { test } from "node:test";
import { pause } from "./drivers/display.mjs";
import { inEachBrowser } from "./drivers/session.mjs";
import { RICH_INPUTS } from "./inputs.mjs";

/** Settings exactly as each released format stored them. A row is never changed or removed. */
const STORED = [
  {
    version: 1,
    conversion: { mode: "encode", scope: "form", plusAsSpace: true, perLine: true, everyByte: false },
    hiddenActions: ["inspect"],
    protect: ["qzbank.example"],
  },
];

inEachBrowser("Settings", (session) => {
  const open = () => session().openFromPopup("#settings", "options.html");
  const store = (page, settings) => page.run((settings) => chrome.storage.local.set({ settings }), settings);

  test("the user's own domains are protected", async () => {
    const options = await open();
    await options.fill("#domain", "https://WWW.qzbank.example/login\r\nnonsense");
    await options.click("#add-domain");
    await options.shows("#domains li", "qzbank.example");
    await options.shows("#domain-problems", /nonsense is not a domain/);
    assert.deepEqual(await options.texts("#domain"), ["nonsense"]);
    assert.deepEqual(await options.accessibilityViolations(), []);
    await options.shows("main > [role=status]", "Saved");
    const popup = await session().openPopup();
    await popup.fill("#input", "qzbànk.example");
    await popup.shows(".lead", /Danger.*qzbank\.example/);
  });

  test("hidden menu items stay hidden, and none is doubled, through restarts", async () => {
    const options = await open();
    await options.click("#menu-decode");
    await options.wait(async () => (await chrome.storage.local.get()).settings?.hiddenActions.includes("decode"));
    await session().browser.closeOurPages();
    for (const restart of [() => pause(500), () => session().browser.stopBackground(), () => session().restart()]) {
      await restart();
      const page = await session().visit("/fields");
      await session().menu(await page.run(() => window.select("input", "a b", 0, 3)), "encode_component", ["decode"]);
      await page.wait(() => window.read("input") === "a%20b");
    }
  });

  for (const settings of STORED) {
    test(`format ${settings.version} opens whole`, async () => {
      await store(await session().openPopup(), settings);
      await session().browser.closeOurPages();
      const options = await open();
      const checked = await options.run(() =>
        [...document.querySelectorAll("input:checked:not([id^=menu])")].map(({ id }) => id),
      );
      assert.deepEqual(checked, ["mode-encode", "scope-form", "plusAsSpace", "perLine"]);
      await options.has("#menu-inspect:not(:checked)");
      await options.shows("#domains li", "qzbank.example");
    });
  }
});

for (const [language, host] of [
  ["pt-PT", "Anfitrião"],
  ["pt-BR", "Host"],
]) {
  const define = (session) =>
    test("the popup is translated, and each kind of report is accessible and fits", async () => {
      const popup = await session().openPopup();
      await popup.shows("dt", host);
      assert.deepEqual(
        await popup.run(() => [document.documentElement.lang, matchMedia("(prefers-color-scheme: dark)").matches]),
        [language, true],
      );
      for (const text of Object.values(RICH_INPUTS)) {
        await popup.fill("#input", text);
        await pause(400);
        assert.deepEqual(await popup.accessibilityViolations(), [], text);
        assert.equal(await popup.run(() => document.body.scrollWidth), 520, text);
      }
    });
  inEachBrowser(`${language} and the dark theme`, define, () => ({ language, dark: true }));
}
