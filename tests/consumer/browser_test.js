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

        // The canvas ends at y = 720.
        await page.mouse.move(600, 600);
        await page.mouse.down({ button: "middle" });
        const pressed = await settledView();
        await page.mouse.move(600, 750, { steps: 5 });
        await page.mouse.up({ button: "middle" });
        const released = await settledView();
        await page.mouse.move(600, 400, { steps: 5 });
        assert.notDeepStrictEqual(released, pressed, "the middle button pans");
        assert.deepStrictEqual(await settledView(), released, "a release beside the canvas ends the drag");

        // With no limit, these 28 events would be 84 notches.
        const start = Date.now();
        await Promise.all(Array.from({ length: 28 }, () => page.mouse.wheel(0, -300)));
        const swiped = await settledView();
        const notches = (swiped[14] - released[14]) / 0.5;
        console.log(`a swipe counted as ${notches.toFixed(1)} notches`);
        assert(notches > 9.99 && notches < 10 + (8 * (Date.now() - start)) / 1000, "a swipe is limited");

        // Held keys are timed by the clock, which the test replaces with one that moves 10 ms a frame.
        await page.evaluate(() => {
            const now = performance.now() - 10 * drawn;
            performance.now = () => now + 10 * drawn;
        });
        const speedWith = async (key) => {
            for (const each of ["w", key]) await page.keyboard.down(each);
            await settledView();
            const [z, frame] = await page.evaluate("[view[14], drawn]");
            await settledView();
            const [laterZ, laterFrame] = await page.evaluate("[view[14], drawn]");
            for (const each of ["w", key]) await page.keyboard.up(each);
            return ((laterZ - z) / (laterFrame - frame)) * 100;
        };
        assert(Math.abs((await speedWith("x")) - 1.25) < 0.02, "X is the slow key");
        assert(Math.abs((await speedWith("Control")) - 5) < 0.02, "Ctrl is bound to nothing");

        assert.deepStrictEqual(errors, []);
        await page.screenshot({ path: screenshot });
    } finally {
        await browser.close();
    }
}

main(process.argv.slice(2));
