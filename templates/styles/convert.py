"""Turns each style's SVG drawings into the .art files that a kit is drawn from. Run it with `make art`.

Reading SVG would add a fifth to a small kit's time. An .art file has the drawing's size on its first line, and then PDF
operators, in which each colour of the palette is left as its {name}, so that an accent can change it.
"""

import tomllib
from pathlib import Path

import svgelements as svg

HERE = Path(__file__).resolve().parent
PAINT = {(True, True): "B", (True, False): "f", (False, True): "S"}


def numbers(*values):
    return " ".join(f"{round(value, 2) + 0:g}" for value in values)


def steps(shape):
    path = abs(svg.Path(shape))
    path.approximate_arcs_with_cubics()
    for step in path:
        if isinstance(step, svg.QuadraticBezier):
            controls = (end + (step.control - end) * (2 / 3) for end in (step.start, step.end))
            step = svg.CubicBezier(step.start, *controls, step.end)
        if isinstance(step, svg.CubicBezier):
            yield f"{numbers(*step.control1, *step.control2, *step.end)} c"
        elif isinstance(step, svg.Close):
            yield "h"
        else:
            yield f"{numbers(*step.end)} {'m' if isinstance(step, svg.Move) else 'l'}"


def converted(drawing, palette):
    roles = {code.lower(): f"{{{role}}}" for role, code in reversed(palette.items())}

    def ink(colour):
        if colour is None or colour.value is None:
            return None
        return roles.get(colour.hexrgb, numbers(colour.red / 255, colour.green / 255, colour.blue / 255))

    picture = svg.SVG.parse(drawing)
    lines = [numbers(picture.width, picture.height), "1 J 1 j"]
    for shape in (each for each in picture.elements() if isinstance(each, svg.Shape)):
        fill, stroke = ink(shape.fill), ink(shape.stroke)
        if fill or stroke:
            pen = [f"{fill} rg"] * bool(fill) + [f"{stroke} RG {numbers(shape.stroke_width)} w"] * bool(stroke)
            even_odd = "*" * bool(fill and shape.values.get("fill-rule") == "evenodd")
            lines.append(" ".join([*pen, *steps(shape), PAINT[bool(fill), bool(stroke)] + even_odd]))
    return "\n".join(lines) + "\n"


def art_files(styles=HERE):
    for drawing in sorted(styles.glob("*/*.svg")):
        palette = tomllib.loads(drawing.with_name("style.toml").read_text(encoding="utf-8"))["palette"]
        yield drawing.with_suffix(".art"), converted(drawing, palette)


if __name__ == "__main__":
    for file, content in art_files():
        file.write_text(content, encoding="utf-8", newline="\n")
