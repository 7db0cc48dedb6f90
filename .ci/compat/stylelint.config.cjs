// A browser that lacks one of these ignores it, and the page still looks right.
const harmless = [
  "at-rules.media.hover",
  "at-rules.media.prefers-color-scheme",
  "at-rules.media.prefers-reduced-motion",
  "properties.-webkit-tap-highlight-color",
  "properties.color-scheme",
  "properties.contain",
  "properties.outline",
  "properties.paint-order", // it is used in SVG alone, where Chromium 53 has it
  "properties.text-size-adjust",
  "properties.touch-action",
  "selectors.focus-visible",
];
const harmlessOnPhones = [
  "at-rules.container",
  "properties.aspect-ratio",
  "properties.box-decoration-break",
  "properties.container-type",
  "properties.overscroll-behavior",
];
const compatible = (features) => [true, { browserslist: process.env.BROWSERSLIST.split(", "), allow: { features } }];

module.exports = {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": compatible([...harmless, ...harmlessOnPhones]) },
  overrides: [
    {
      files: ["watch.css"],
      rules: {
        "plugin/browser-compat": compatible(harmless),
        // The plugin does not look at these values.
        "color-hex-alpha": "never",
        "declaration-property-value-disallowed-list": { display: ["/grid/", "contents"] },
        "function-disallowed-list": ["min", "max", "clamp", "env"],
      },
    },
  ],
};
