import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pause, until } from "./drivers/display.mjs";
import { inEachBrowser } from "./drivers/session.mjs";
import { MARKUP } from "./inputs.mjs";

inEachBrowser("The workbench", (session) => {
  const open = (path) => session().openFromPopup("#workbench", "workbench.html", path);
  async function editing(text, opening = open()) {
    const view = await opening;
    await view.fill("#input", text);
    await view.shows("#href", /example|paypa1|127/);
    await view.click("#edit");
    await view.has("#edit-scheme");
    return view;
  }
  async function listing() {
    const bench = await open();
    await bench.click("#tool-list");
    return bench;
  }
  const openFile = (bench, name, ...bytes) =>
    bench.run(
      (name, bytes) => {
        const files = new DataTransfer();
        files.items.add(
          new File(
            bytes.map((piece) =>
              Array.isArray(piece) ? new Uint8Array(piece) : (piece.unit?.repeat(piece.times) ?? piece),
            ),
            name,
          ),
        );
        Object.assign(document.getElementById("list-file"), { files: files.files }).dispatchEvent(new Event("change"));
      },
      name,
      bytes,
    );

  test("opens on the popup's input, which stays out of its address", async () => {
    const bench = await open("/blank?secret=1");
    await bench.shows("#input", `${session().site.origin}/blank?secret=1`);
    assert.match(await bench.run(() => location.href), /\/workbench\.html$/);
  });

  for (const [place, opening] of [
    ["workbench", () => open()],
    ["popup", () => session().openPopup()],
  ]) {
    test(`edits in the ${place} touch nothing else, and undo`, async () => {
      const start = "https://example.com/s?k=%bc%fc+a&q=&u=http%3a//b.example/?x%3d1&flag";
      const view = await editing(start, opening());
      const becomes = (query) => view.shows("#input", `https://example.com/s?${query}`);
      await view.run(() => document.getElementById("edit-value1").focus());
      await pause(200);
      session().display.type("cats & d+g");
      await becomes("k=%bc%fc+a&q=cats%20%26%20d%2Bg&u=http%3a//b.example/?x%3d1&flag");
      session().display.keys("ctrl+z");
      await view.shows("#input", start);
      await view.click("#edit-on0");
      await becomes("q=&u=http%3a//b.example/?x%3d1&flag");
      await view.fill("#edit-2-value0", "1&");
      await becomes("q=&u=http%3a//b.example/?x%3d1%2526&flag");
      await view.click("#edit-up3");
      await becomes("q=&flag&u=http%3a//b.example/?x%3d1%2526");
      await view.click("#edit-on0");
      await becomes("k=%bc%fc+a&q=&flag&u=http%3a//b.example/?x%3d1%2526");
      await view.click("#edit-remove3");
      await becomes("k=%bc%fc+a&q=&flag");
      await view.click("#edit-add");
      await becomes("k=%bc%fc+a&q=&flag&=");
      await view.fill("#edit-key3", "é");
      await becomes("k=%bc%fc+a&q=&flag&%C3%A9=");
      await view.fill("#edit-port", "99999");
      await view.shows("#edit-notes", /above 65535/);
      assert.deepEqual(await view.accessibilityViolations(), []);
    });
  }

  test("opens only web addresses, and asks first when one is a danger", async () => {
    const { site, browser } = session();
    const bench = await editing("https://example.com/");
    await bench.fill("#input", "javascript:alert(1)");
    await bench.shows(".lead", /runs code/);
    assert.deepEqual(await bench.texts("#open-new, #open-here"), []);
    await bench.fill("#input", `${site.origin}/blank/%E2%80%AEfdp.exe`);
    await bench.click("#open-new");
    await bench.shows("[role=alert]", /looks deceptive/);
    const opened = async () => (await browser.tabUrls()).some((url) => url.endsWith("fdp.exe"));
    assert.equal(await opened(), false);
    await bench.click("#open-new-confirm");
    await until("the new tab", opened);
  });

  test("the popup opens an edited address in its tab", async () => {
    const popup = await session().openPopup("/blank?page=1");
    await popup.click("#edit");
    await popup.fill("#edit-value0", "2");
    await popup.shows("#href", /page=2$/);
    await popup.click("#open-here");
    await session().browser.page.wait(() => location.search === "?page=2");
  });

  test("cleaning names the owners, and warns before it changes a signed URL", async () => {
    const popup = await session().openPopup("/blank?q=a+b&fbclid=1");
    await popup.shows(".cleaner li", "fbclid Meta");
    await popup.click("#clean");
    await popup.shows("#input", /\?q=a\+b$/);
    await popup.fill("#input", "https://example.com/?gclid=1&sig=2");
    await popup.click("#clean");
    await popup.shows("[role=alert]", /signed by sig/);
    await popup.click("#clean-confirm");
    await popup.shows("#input", "https://example.com/?sig=2");
  });

  test("compares two URLs", async () => {
    const bench = await open();
    await bench.click("#tool-compare");
    await bench.fill("#compare-a", "https://example.com/a/b?x=1&y=2");
    for (const [other, expected] of [
      ["HTTPS://Example.COM:443\\a\\b?x=1&y=2", /the same URL/],
      ["https://example.com/a/b?y=2&x=1", /only in the order/],
      [`https://exаmple.com/a/b?x=${MARKUP}`, /different URLs/],
    ]) {
      await bench.fill("#compare-b", other);
      await bench.shows("#comparison .lead", expected);
    }
    await bench.shows("#comparison .letters li", /CYRILLIC SMALL LETTER A/);
    assert.deepEqual(await bench.texts("main :is(img, script)"), []);
    assert.deepEqual(await bench.accessibilityViolations(), []);
  });

  test("runs a CSV file, filters, sorts and exports it", async () => {
    const bench = await listing();
    await openFile(
      bench,
      `${MARKUP}.csv`,
      "\ufeffid,url\r\n1,https://example.com/?utm_id=1\r\n\r\n=2+2,oops\r\n3,paypa1.com\r\n",
    );
    await bench.has("#results");
    await bench.shows("#list-notes code", `${MARKUP}.csv`);
    assert.deepEqual(await bench.texts(".results .badge"), ["Nothing found", "Not a URL", "Danger"]);
    await bench.click("#order-verdict");
    await bench.shows(".results tbody tr:first-child .badge", "Danger");
    await bench.click("#export-csv");
    const csv = await until("the download", () => readFileSync(join(session().downloads, "url-lens.csv"), "utf8"));
    assert.match(csv, /\r\n"4","'=2\+2,oops"/);
    await bench.click("#filter-danger");
    await bench.wait(() => document.querySelectorAll(".results tbody tr").length === 1);
    await bench.fill("#list-operation", "clean");
    await bench.shows(".results td", "https://example.com/");
    await bench.click("#export-txt");
    assert.equal(
      await until("the download", () => readFileSync(join(session().downloads, "url-lens.txt"), "utf8")),
      "https://example.com/\n=2+2,oops\npaypa1.com\n",
    );
    assert.deepEqual(await bench.accessibilityViolations(), []);
    await openFile(bench, "old.txt", [0x61, 0xe9, 0x62]);
    await bench.shows("#list-notes", /old\.txt is not UTF-8/);
  });

  test("runs 100,000 lines with progress, and cancels", async () => {
    const bench = await listing();
    await openFile(bench, "big.txt", { unit: "https://www.example.com/a?b=1\n", times: 100_000 });
    const wasMidway = await bench.run(async () => {
      const seen = new Set();
      while (!document.getElementById("results")) {
        seen.add(document.querySelector("progress")?.value);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      return [...seen].some((done) => done > 0 && done < 100_000);
    });
    assert.ok(wasMidway);
    await bench.shows("#results .more", /Showing 100 of 100,000/);
    await bench.run(async () => {
      document.getElementById("list-run").click();
      while (!document.querySelector("progress").value) await new Promise((resolve) => setTimeout(resolve, 5));
      document.getElementById("list-cancel").click();
    });
    await bench.shows("#list-progress", /Cancelled after [\d,]+ of 100,000/);
  });
});
