// Starts a Python that can import our code: in the page, in the solver, and for the user's code.

export async function startPython(urls, options) {
  const [pyodide, code] = await Promise.all([
    import(urls.pyodide).then(({ loadPyodide }) =>
      loadPyodide({ stdLibURL: urls.library, stderr: console.error, ...options }),
    ),
    fetch(urls.python).then((response) => {
      if (!response.ok) throw new Error(`${urls.python}: HTTP ${response.status}`);
      return response.arrayBuffer();
    }),
  ]);
  if (urls.python.endsWith(".zip")) {
    // Plain sources, from a build without Node.
    pyodide.FS.writeFile("/python.zip", new Uint8Array(code));
    pyodide.runPython("import sys; sys.path.insert(0, '/python.zip')");
  } else {
    try {
      pyodide.pyimport("sitecustomize").add_pack(pyodide.toPy(new Uint8Array(code)));
    } catch (cause) {
      throw new Error(`${urls.python}: the file is damaged.`, { cause });
    }
  }
  const { add_spare } = pyodide.pyimport("sitecustomize");
  for (const [url, packages] of urls.spare ?? []) add_spare(url, packages);
  return pyodide;
}
