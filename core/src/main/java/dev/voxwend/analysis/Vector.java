package dev.voxwend.analysis;

/** A position or a direction along the grid's axes, after spacing. The centre of the cell 0,0,0 is at 0,0,0. */
record Vector(double x, double y, double z) {
    static final Vector ZERO = new Vector(0, 0, 0);

    private static final Vector[] AXES = {new Vector(1, 0, 0), new Vector(0, 1, 0), new Vector(0, 0, 1)};

    /** Returns the direction of the axis 0, 1 or 2. */
    static Vector axis(int axis) {
        return AXES[axis];
    }

    double along(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    Vector plus(Vector other, double times) {
        return new Vector(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    /** Returns so many times this one, plus so many times another. */
    Vector mixed(double times, Vector other, double otherTimes) {
        return new Vector(
                x * times + other.x * otherTimes, y * times + other.y * otherTimes, z * times + other.z * otherTimes);
    }

    /** Returns the direction to another point, or zero if they are the same. */
    Vector toward(Vector other) {
        double distance = distance(other);
        return distance == 0
                ? ZERO
                : new Vector((other.x - x) / distance, (other.y - y) / distance, (other.z - z) / distance);
    }

    Vector minus(Vector other) {
        return new Vector(x - other.x, y - other.y, z - other.z);
    }

    double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vector cross(Vector other) {
        return new Vector(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** Returns this direction with the length 1, or zero if it has no length. */
    Vector unit() {
        double length = length();
        return length == 0 ? ZERO : ZERO.plus(this, 1 / length);
    }

    double length() {
        return Math.sqrt(x * x + y * y + z * z);
    }

    double distance(Vector other) {
        double dx = x - other.x;
        double dy = y - other.y;
        double dz = z - other.z;
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
}
