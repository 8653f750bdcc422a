/** A mono 16-bit WAV of a sine wave. */
export function tone(hertz: number, seconds: number, level = 0.25): Uint8Array {
  const rate = 8000;
  const samples = Math.round(rate * seconds);
  const file = Buffer.alloc(44 + samples * 2);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  [16, 0x10001, rate, rate * 2, 0x100002].forEach((field, i) =>
    file.writeUInt32LE(field, 16 + i * 4),
  );
  file.write('data', 36);
  file.writeUInt32LE(samples * 2, 40);
  for (let i = 0; i < samples; i++) {
    const sample = level * Math.sin((2 * Math.PI * hertz * i) / rate);
    file.writeInt16LE(Math.round(sample * 0x7fff), 44 + i * 2);
  }
  return file;
}

export function svg(width: number, height: number, shapes: string): Uint8Array {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${shapes}</svg>`);
}
