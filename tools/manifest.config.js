// The custom elements manifest, which editors and frameworks read for completion.
export default {
  globs: ["components/*.ts", "components/*/automation-grid*.ts"],
  outdir: "lib",
  litelement: true,
  packagejson: false,
  plugins: [{
    name: "compiled-paths",
    // The package holds the compiled files, not the sources that are analysed.
    packageLinkPhase({ customElementsManifest: manifest }) {
      const text = JSON.stringify(manifest.modules);
      manifest.modules = JSON.parse(text.replace(/"\/?(components\/[^"]*)\.ts"/g, '"lib/$1.js"'));
    },
  }],
};
