// usage: node browser_test.js CHROMIUM PAGE SCREENSHOT
// Uses the minimal sample in a headless browser, and watches the view matrix that it gives to WebGL.
const assert = require("node:assert");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

async function main([executablePath, file, screenshot]) {
    const browser = await chromium.launch({
        executablePath,
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
    });
    try {
        const page = await browser.newPage({ viewport: { width: 1280, height: 780 } });
        const errors = [];
        page.on("pageerror", (error) => errors.push(error.message));
        await page.addInitScript(() => {
            const upload = WebGL2RenderingContext.prototype.uniformMatrix4fv;
            WebGL2RenderingContext.prototype.uniformMatrix4fv = function (place, transpose, data, start = 0, ...rest) {
                const matrix = Array.from(data.subarray(start, start + 16));
                if (matrix[15] === 1) Object.assign(window, { view: matrix, drawn: (window.drawn ?? 0) + 1 });
                upload.call(this, place, transpose, data, start, ...rest);
            };
            window.menus = [];
            addEventListener("contextmenu", (event) => menus.push(event.defaultPrevented ? "stopped" : "opened"));
        });
        await page.goto(pathToFileURL(file).href);
        await page.waitForFunction("window.view");
        const settledView = async () => {
            await page.waitForFunction(`drawn > ${await page.evaluate("drawn")} + 3`);
            return page.evaluate("view");
        };
        const heading = (view) => (Math.atan2(view[2], view[10]) * 180) / Math.PI;

        await page.mouse.move(600, 300);
        await page.mouse.wheel(0, -100);
        const scrolled = await settledView();
        assert.strictEqual(scrolled[14], -4.5, "a notch moves half a unit from z = 5");

        await page.keyboard.down("w");
        await settledView();
        await page.keyboard.up("w");
        assert((await settledView())[14] > scrolled[14], "W moves ahead");

        await page.mouse.down({ button: "right" });
        await page.waitForFunction("document.pointerLockElement");
        await page.mouse.move(605, 300);
        const before = heading(await settledView());
        await page.mouse.move(705, 360);
        assert(Math.abs(heading(await settledView()) - before + 10) < 0.01, "100 px turn 10 degrees");
        await page.mouse.up({ button: "right" });
        await page.waitForFunction("!document.pointerLockElement");
        assert.deepStrictEqual(await page.evaluate("menus"), ["stopped"]);

        assert.deepStrictEqual(errors, []);
        await page.screenshot({ path: screenshot });
    } finally {
        await browser.close();
    }
}

main(process.argv.slice(2));
