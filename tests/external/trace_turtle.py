"""Runs a turtle program in the real turtle, and prints each line that it draws as JSON."""

import json
import runpy
import sys
import turtle

lines = []
real_forward = turtle.forward


def forward(distance):
    start = turtle.position()
    real_forward(distance)
    if turtle.isdown():
        lines.append([*start, *turtle.position()])


turtle.forward = forward
turtle.done = lambda: print(json.dumps(lines))
turtle.delay(0)
runpy.run_path(sys.argv[1])
