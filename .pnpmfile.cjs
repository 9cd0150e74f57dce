// pnpm-lock.yaml holds a checksum of this file: run `pnpm install` after changing it.
module.exports = { hooks: { beforePacking } };

/** The manifest that is published: without what only the workspace can use. */
function beforePacking({ devDependencies: _tools, scripts: _scripts, ...manifest }) {
  if (manifest.bin) return manifest;
  const entries = Object.entries(manifest.exports).map(
    ([path, { "@nomos/source": _source, ...conditions }]) => [path, conditions],
  );
  const subpaths = entries.filter(([path]) => path !== ".");
  return {
    ...manifest,
    exports: { ...Object.fromEntries(entries), "./package.json": "./package.json" },
    // For resolvers that do not read `exports`.
    main: manifest.exports["."].default,
    types: manifest.exports["."].types,
    ...(subpaths.length > 0 && {
      typesVersions: {
        "*": Object.fromEntries(subpaths.map(([path, { types }]) => [path.slice(2), [types]])),
      },
    }),
  };
}
