// Draws the painter's triangles with WebGL 1.

const VERTEX = `
attribute vec2 position;
attribute vec2 texel;
attribute vec4 color;
uniform vec2 size;
varying highp vec2 uv;
varying lowp vec4 paint;
void main() {
  gl_Position = vec4(position / size * vec2(2, -2) + vec2(-1, 1), 0, 1);
  uv = texel;
  paint = color;
}`;

const FRAGMENT = `
varying highp vec2 uv;
varying lowp vec4 paint;
uniform lowp sampler2D picture;
void main() { gl_FragColor = paint * texture2D(picture, uv); }`;

/** Two floats of position, two of texture and four bytes of colour. */
const VERTEX_BYTES = 20;

interface Texture {
  handle: WebGLTexture;
  width: number;
  height: number;
}

/** Declared in `rendering.rs`. */
export class Renderer {
  private readonly held = new Map<number, Texture>();
  private readonly size: WebGLUniformLocation | null;

  constructor(private readonly gl: WebGLRenderingContext) {
    const program = gl.createProgram();
    this.attach(program, gl.VERTEX_SHADER, VERTEX);
    this.attach(program, gl.FRAGMENT_SHADER, FRAGMENT);
    gl.linkProgram(program);
    gl.useProgram(program);
    this.size = gl.getUniformLocation(program, "size");
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    const attribute = (name: string, count: number, type: number, offset: number) => {
      const place = gl.getAttribLocation(program, name);
      gl.enableVertexAttribArray(place);
      gl.vertexAttribPointer(place, count, type, type === gl.UNSIGNED_BYTE, VERTEX_BYTES, offset);
    };
    attribute("position", 2, gl.FLOAT, 0);
    attribute("texel", 2, gl.FLOAT, 8);
    attribute("color", 4, gl.UNSIGNED_BYTE, 16);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.enable(gl.SCISSOR_TEST);
  }

  makeTexture(number: number, width: number, height: number): void {
    const old = this.held.get(number);
    if (old?.width === width && old.height === height) {
      return;
    }
    this.deleteTexture(number);
    const gl = this.gl;
    const handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, handle);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.held.set(number, { handle, width, height });
  }

  upload(number: number, x: number, y: number, width: number, height: number, pixels: Uint8Array): void {
    const gl = this.gl;
    this.bind(number);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }

  textures(): Uint32Array {
    return Uint32Array.from(this.held.keys());
  }

  deleteTexture(number: number): void {
    this.gl.deleteTexture(this.held.get(number)?.handle ?? null);
    this.held.delete(number);
  }

  draw(texture: number, vertices: Uint8Array, indices: Uint16Array, clip: Float32Array): void {
    const gl = this.gl;
    const [left = 0, top = 0, right = 0, bottom = 0] = clip;
    const { width, height } = gl.canvas;
    gl.viewport(0, 0, width, height);
    gl.uniform2f(this.size, width, height);
    // WebGL counts from the bottom.
    gl.scissor(left, height - bottom, right - left, bottom - top);
    this.bind(texture);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW);
    gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_SHORT, 0);
  }

  private bind(number: number): void {
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.held.get(number)?.handle ?? null);
  }

  private attach(program: WebGLProgram, type: number, source: string): void {
    const shader = this.gl.createShader(type);
    if (shader !== null) {
      this.gl.shaderSource(shader, source);
      this.gl.compileShader(shader);
      this.gl.attachShader(program, shader);
    }
  }
}
