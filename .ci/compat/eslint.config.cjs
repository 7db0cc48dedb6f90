const compat = require("eslint-plugin-compat");

// The button for these two is hidden where the browser lacks them.
const polyfills = ["document.fullscreenElement", "document.exitFullscreen"];

module.exports = [{ ...compat.configs["flat/recommended"], settings: { lintAllEsApis: true, polyfills } }];
