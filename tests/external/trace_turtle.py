"""Runs a turtle program in the real turtle, and prints its lines and its window as JSON."""

import json
import runpy
import sys
import turtle

lines = []
colours = []
real_forward = turtle.forward


def forward(distance):
    start = turtle.position()
    real_forward(distance)
    if turtle.isdown():
        lines.append([*start, *turtle.position()])
        colours.append(str(turtle.pencolor()))


def done():
    window = [turtle.window_width(), turtle.window_height()]
    print(json.dumps({"lines": lines, "colours": colours, "window": window}))


turtle.forward = forward
turtle.done = done
turtle.delay(0)
runpy.run_path(sys.argv[1])
