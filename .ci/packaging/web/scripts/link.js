// Links the program with the vector kernels of ai/internal/neural/vector_wasm.wat.

/** link takes two compiled modules, and returns the instance of the program. */
export async function link(go, program, kernels) {
  // The program imports the kernels, and they import its memory. So it calls them through these.
  let exports;
  const neural = {
    sumRows: (sum, table, rows, count) => exports.sumRows(sum, table, rows, count),
    addPositive: (sum, v) => exports.addPositive(sum, v),
    addScaled: (sum, v, scale) => exports.addScaled(sum, v, scale),
    addProduct: (sum, matrix, v) => exports.addProduct(sum, matrix, v),
    dot: (a, b) => exports.dot(a, b),
  };
  const instance = await WebAssembly.instantiate(program, { ...go.importObject, neural });
  ({ exports } = await WebAssembly.instantiate(kernels, { go: instance.exports }));
  return instance;
}
