export function download(filename: string, content: BlobPart, type: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const downloadJson = (filename: string, value: unknown) =>
  download(filename, JSON.stringify(value, null, 2), "application/json");
