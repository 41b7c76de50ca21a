// WebKitGTK's MiniBrowser, over classic WebDriver.

import { once } from "node:events";
import { createServer } from "node:net";
import { findProgram, start } from "./system.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit({ width, height, env }) {
  const program = findProgram("WEBKIT_DRIVER", "WebKitWebDriver");
  const { Builder } = await import("selenium-webdriver");
  const { waitForServer } = await import("selenium-webdriver/http/util.js");
  const port = await freePort();
  const server = start(program, [`--port=${port}`], { env });
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 60_000);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser", timeouts: { script: 180_000 } })
      .build();

    const [across, down] = await driver.executeScript("return [outerWidth - innerWidth, outerHeight - innerHeight]");
    const window = driver.manage().window();
    await window.setRect({ width: width + across, height: height + down });
    const isResized = () => driver.executeScript(`return innerWidth === ${width} && innerHeight === ${height}`);
    await driver.wait(isResized, 30_000, `WebKit's viewport did not become ${width}×${height}`);

    return {
      version: (await driver.getCapabilities()).getBrowserVersion(),
      open: (url) => driver.get(url),
      run: (expression) => driver.executeScript(`return ${expression}`),
      png: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
      pointer: {
        move: (x, y) => driver.actions().move({ x, y, duration: 0 }).perform(),
        down: () => driver.actions().press().perform(),
        up: () => driver.actions().release().perform(),
      },
      close: () => driver.quit().finally(server.stop),
    };
  } catch (error) {
    await server.stop();
    throw error;
  }
}
