/** An esbuild plugin that serves `sources`, by name, as the modules "generated:NAME". */
export const generated = (sources, resolveDir) => ({
  name: "generated",
  setup(build) {
    build.onResolve({ filter: /^generated:/ }, ({ path }) => ({
      path: path.replace("generated:", ""),
      namespace: "generated",
    }));
    build.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => ({
      contents: sources[path],
      resolveDir,
    }));
  },
});
