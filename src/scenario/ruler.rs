//! Turns a file's numbers into lengths, points and shapes, refusing those that make no sense.

use super::file::{Number, Pair, ScenarioFile, TerrainEntry};
use super::{Fault, Key, Word};
use crate::table::{Length, Measure, Point, Shape, Size, Terrain, TerrainKind};

const MOST_CORNERS: usize = 200;
const LONGEST: Length = Length::cm(3_000);

pub struct Ruler {
    pub measure: Measure,
    pub size: Size,
}

impl Ruler {
    pub fn for_table(file: &ScenarioFile) -> Result<Self, Fault> {
        let key = Key::top("table");
        let measure = Measure::read(&file.table.unit, "unit of length")
            .map_err(|why| key.and("unit").fault(why))?;
        let mut ruler = Self { measure, size: Size { width: LONGEST, depth: LONGEST } };
        ruler.size = Size {
            width: ruler.length(file.table.width, &key, "width")?,
            depth: ruler.length(file.table.depth, &key, "depth")?,
        };
        Ok(ruler)
    }

    fn length(&self, number: Number, owner: &Key, name: &str) -> Result<Length, Fault> {
        let length = self.measure.length(number.0);
        if length > Length::ZERO && length <= LONGEST {
            Ok(length)
        } else {
            Err(owner.and(name).fault(format!("the {name} must be more than 0 and at most 30 m.")))
        }
    }

    /// Terrain may hang over the table's edge.
    fn point(&self, pair: &Pair, key: &Key) -> Result<Point, Fault> {
        let &[Number(x), Number(y)] = pair.as_slice() else {
            return Err(key.fault("a point is two numbers: [x, y]."));
        };
        let near = |number: f64| number.abs() <= self.measure.count(LONGEST) * 2.0;
        if !near(x) || !near(y) {
            return Err(key.fault(format!("[{x}, {y}] is nowhere near the table.")));
        }
        Ok(Point::new(self.measure.length(x), self.measure.length(y)))
    }

    /// A point that must be on the table, if it is given.
    pub fn place(&self, pair: &Option<Pair>, key: &Key) -> Result<Option<Point>, Fault> {
        let place = pair.as_ref().map(|pair| self.point(pair, key)).transpose()?;
        if place.is_some_and(|place| !self.size.holds(place, Length::ZERO)) {
            let [width, depth] =
                [self.size.width, self.size.depth].map(|side| self.measure.show(side));
            return Err(key.fault(format!("this is off the table, which is {width} by {depth}.")));
        }
        Ok(place)
    }

    fn points(&self, pairs: &[Pair], key: &Key) -> Result<Vec<Point>, Fault> {
        if pairs.len() > MOST_CORNERS {
            return Err(key.fault("a shape may have at most 200 points."));
        }
        let point = |(index, pair)| self.point(pair, &key.and(index));
        let mut points: Vec<_> = pairs.iter().enumerate().map(point).collect::<Result<_, _>>()?;
        points.dedup();
        Ok(points)
    }

    pub fn polygon(&self, pairs: &[Pair], key: &Key) -> Result<Shape, Fault> {
        let mut corners = self.points(pairs, key)?;
        // Some people close a polygon by repeating its first corner.
        if corners.first() == corners.last() {
            corners.pop();
        }
        if corners.len() < 3 {
            return Err(key.fault("a polygon needs at least three corners."));
        }
        let polygon = Shape::Polygon { corners };
        if polygon.is_tangled() {
            return Err(key.fault(
                "this polygon crosses itself. List its corners in order round the outside.",
            ));
        }
        Ok(polygon)
    }

    /// A piece that stands on the table.
    pub fn terrain(&self, entry: &TerrainEntry, key: &Key) -> Result<Terrain, Fault> {
        let piece = self.piece(entry, key)?;
        let [least, most] = piece.shape.bounds();
        if most.min_element() < 0.0
            || least.x > self.size.width.real()
            || least.y > self.size.depth.real()
        {
            return Err(key.fault(format!("this {} is off the table.", piece.kind.word())));
        }
        if entry.count.is_some() {
            return Err(key.and("count").fault("only a piece in the [[box]] has a count."));
        }
        Ok(piece)
    }

    pub fn piece(&self, entry: &TerrainEntry, key: &Key) -> Result<Terrain, Fault> {
        let kind = TerrainKind::read(&entry.kind, "kind of terrain")
            .map_err(|why| key.and("kind").fault(why))?;
        let shape = self.shape(entry, kind.word(), kind.usual_width(), key)?;
        let height = match entry.height {
            None => kind.usual_height(),
            Some(Number(0.0)) => Length::ZERO,
            Some(height) => self.length(height, key, "height")?,
        };
        Ok(Terrain::new(kind, shape, height))
    }

    /// `what` it is the shape of.
    pub fn shape(
        &self,
        entry: &TerrainEntry,
        what: &str,
        usual_width: Length,
        key: &Key,
    ) -> Result<Shape, Fault> {
        Ok(match (&entry.polygon, &entry.line, entry.width, &entry.at, entry.radius) {
            (Some(corners), None, None, None, None) => {
                self.polygon(corners, &key.and("polygon"))?
            }
            (None, Some(line), width, None, None) => Shape::Strip {
                line: Some(self.points(line, &key.and("line"))?)
                    .filter(|line| line.len() > 1)
                    .ok_or_else(|| {
                        key.and("line").fault("a line needs at least two different points.")
                    })?,
                width: width.map_or(Ok(usual_width), |width| self.length(width, key, "width"))?,
            },
            (None, None, None, Some(at), Some(radius)) => Shape::Disc {
                at: self.point(at, &key.and("at"))?,
                radius: self.length(radius, key, "radius")?,
            },
            _ => {
                let shapes = "polygon, line (with a width if you like), or at with radius";
                return Err(key.fault(format!("this {what} needs exactly one shape: {shapes}.")));
            }
        })
    }
}
