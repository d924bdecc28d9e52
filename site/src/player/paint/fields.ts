// How marks lie in `World.marks`.

export const MARK_LENGTH = 10;
export const Field = {
  shape: 0,
  paint: 1,
  opacity: 2,
  id: 3,
  text: 4,
  x: 5,
  y: 6,
  x2: 7,
  y2: 8,
  size: 9,
};
export const Shape = {
  line: 0,
  arrow: 1,
  curve: 2,
  box: 3,
  outline: 4,
  disc: 5,
  ring: 6,
  pointer: 7,
  wedge: 8,
  label: 9,
  tag: 10,
  polygon: 11,
  path: 12,
};

/** Whether a shape's x2 and y2 name a run of `World.points`. */
export const hasPoints = (shape: number) => shape >= Shape.polygon;
