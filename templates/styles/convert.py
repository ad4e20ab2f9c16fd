"""Converts each style's SVG drawings to the .art files that a kit is drawn from. Run it with `make art`.

Reading SVG would add a fifth to a small kit's time. An .art file has the drawing's size on its first line, and then PDF
operators, in which each colour of the palette is left as its {name}, so that the host's accent can replace it.
"""

import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

import svgelements as svg

STYLES_FOLDER = Path(__file__).resolve().parent
ROUND_CAPS_AND_JOINS = "1 J 1 j"


def format_numbers(*values: float) -> str:
    """Return the numbers as PDF operands: separated by spaces, with at most two decimals."""
    # Adding 0 turns a negative zero into a plain one.
    return " ".join(f"{round(value, 2) + 0:g}" for value in values)


def path_operators(shape: svg.Shape) -> Iterator[str]:
    """Yield the PDF operators that trace an SVG shape's outline, using only lines and cubic curves."""
    path = abs(svg.Path(shape))  # This applies the shape's transforms.
    path.approximate_arcs_with_cubics()
    for segment in path:
        if isinstance(segment, svg.QuadraticBezier):
            controls = [end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end)]
            segment = svg.CubicBezier(segment.start, *controls, segment.end)
        if isinstance(segment, svg.CubicBezier):
            yield f"{format_numbers(*segment.control1, *segment.control2, *segment.end)} c"
        elif isinstance(segment, svg.Close):
            yield "h"
        elif isinstance(segment, svg.Move):
            yield f"{format_numbers(*segment.end)} m"
        else:
            yield f"{format_numbers(*segment.end)} l"


def colour_operands(colour: svg.Color | None, palette: Mapping[str, str]) -> str:
    """Return "{name}" for a colour that is in the palette, its three PDF operands for any other, or "" for none."""
    if colour is None or colour.value is None:
        return ""
    for name, code in palette.items():
        if code.lower() == colour.hexrgb:
            return f"{{{name}}}"
    return format_numbers(colour.red / 255, colour.green / 255, colour.blue / 255)


def shape_operators(shape: svg.Shape, palette: Mapping[str, str]) -> str:
    """Return one line of PDF operators that fills and strokes an SVG shape, or "" if the shape is invisible."""
    fill, stroke = colour_operands(shape.fill, palette), colour_operands(shape.stroke, palette)
    if not (fill or stroke):
        return ""
    operators = []
    if fill:
        operators.append(f"{fill} rg")
    if stroke:
        operators.append(f"{stroke} RG {format_numbers(shape.stroke_width)} w")
    operators += path_operators(shape)
    if fill:
        paint = "B" if stroke else "f"
        operators.append(f"{paint}*" if shape.values.get("fill-rule") == "evenodd" else paint)
    else:
        operators.append("S")
    return " ".join(operators)


def converted(file: Path, palette: Mapping[str, str]) -> str:
    """Return the contents of the .art file for an SVG file. `palette` has the style's hex codes, by their names."""
    picture = svg.SVG.parse(file)
    shapes = [shape_operators(element, palette) for element in picture.elements() if isinstance(element, svg.Shape)]
    lines = [format_numbers(picture.width, picture.height), ROUND_CAPS_AND_JOINS, *filter(None, shapes)]
    return "\n".join(lines) + "\n"


def art_files(styles: Path = STYLES_FOLDER) -> Iterator[tuple[Path, str]]:
    """Yield the path and the up-to-date contents of the .art file for each SVG in each style's folder."""
    for file in sorted(styles.glob("*/*.svg")):
        palette = tomllib.loads(file.with_name("style.toml").read_text(encoding="utf-8"))["palette"]
        yield file.with_suffix(".art"), converted(file, palette)


if __name__ == "__main__":
    for path, contents in art_files():
        path.write_text(contents, encoding="utf-8", newline="\n")
