// The sheet over the canvas, with the download's progress or the reason that there is no game.

const FAILURES = {
  noWebGl2: {
    en: "Pathplay needs WebGL2, which this browser lacks or has turned off. Turn on its graphics acceleration, or try another browser.",
    zh: "Pathplay 需要 WebGL2，但此浏览器不支持或已将其关闭。请开启图形加速，或换一个浏览器。",
  },
  notLoaded: {
    en: "Pathplay could not be loaded. Reload the page to try again.",
    zh: "Pathplay 未能加载。请刷新页面重试。",
  },
  stopped: {
    en: "Pathplay has stopped. Reload the page to go on from your last save.",
    zh: "Pathplay 已停止运行。刷新页面即可从上次保存处继续。",
  },
};

function parts() {
  return {
    cover: /** @type {HTMLElement} */ (document.getElementById("cover")),
    bar: /** @type {HTMLProgressElement} */ (document.querySelector("progress")),
    message: /** @type {HTMLElement} */ (document.querySelector("p")),
  };
}

/** @param {number} newBytes */
export function showProgress(newBytes) {
  parts().bar.value += newBytes;
}

/**
 * @param {keyof typeof FAILURES} failure
 * @param {string} [cause]
 */
export function showFailure(failure, cause) {
  const { cover, bar, message } = parts();
  const words = FAILURES[failure][navigator.language.startsWith("zh") ? "zh" : "en"];
  message.textContent = cause ? `${words} (${cause})` : words;
  bar.hidden = true;
  cover.hidden = false;
}

export function reveal() {
  parts().cover.hidden = true;
}
