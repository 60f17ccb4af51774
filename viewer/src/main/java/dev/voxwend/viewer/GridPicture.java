package dev.voxwend.viewer;

import dev.voxwend.format.Problem;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.text.Decimals;
import dev.voxwend.internal.text.Json;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Movement;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The walls, types, links and weights inside a window, as the page takes them. */
final class GridPicture {
    private static final Pattern LONG_NUMBER = Pattern.compile("\\d+\\.\\d{4,}(E-?\\d+)?");

    private final Scene scene;
    private final Problem problem;
    private final CellTypes types;
    private final Grid grid;
    private final Movement movement;
    private final Window window;
    private final BitSet walls = new BitSet();
    private final Map<CellTypes.Type, BitSet> typed = new LinkedHashMap<>();

    GridPicture(Scene scene, Window window) {
        this.scene = scene;
        this.problem = scene.problem();
        this.types = scene.cellTypes();
        this.grid = scene.grid();
        this.movement = scene.movement();
        this.window = window;
        Cell min = window.box().min();
        Cell max = window.box().max();
        for (int z = min.z(); z <= max.z(); z++) {
            for (int y = min.y(); y <= max.y(); y++) {
                for (int x = min.x(); x <= max.x(); x += Long.SIZE) {
                    addRun(x, y, z, Math.min(Long.SIZE, max.x() - x + 1));
                }
            }
        }
    }

    private void addRun(int x, int y, int z, int count) {
        long blocked = ~grid.openBits(x, y, z, count) & (-1L >>> (Long.SIZE - count));
        long doubtful = grid.typedBits(x, y, z, count) | (types.tellsBlockedCellsApart() ? blocked : 0);
        for (long rest = blocked | doubtful; rest != 0; rest &= rest - 1) {
            int at = x + Long.numberOfTrailingZeros(rest);
            CellTypes.Type type =
                    (doubtful & Long.lowestOneBit(rest)) == 0 ? CellTypes.WALL : types.at(new Cell(at, y, z));
            if (type.equals(CellTypes.WALL)) {
                walls.set(window.index(at, y, z));
            } else if (!type.equals(CellTypes.OPEN)) {
                typed.computeIfAbsent(type, unused -> new BitSet()).set(window.index(at, y, z));
            }
        }
    }

    /** Counts the faces that no other cell of the same type covers, which are those that the page draws in 3D. */
    long exposedFaces() {
        return exposedFaces(walls)
                + typed.entrySet().stream()
                        .filter(each -> !each.getKey().equals(CellTypes.UNKNOWN))
                        .mapToLong(each -> exposedFaces(each.getValue()))
                        .sum();
    }

    private long exposedFaces(BitSet cells) {
        Cell size = window.size();
        int area = size.x() * size.y();
        long faces = 0;
        for (int at = cells.nextSetBit(0); at >= 0; at = cells.nextSetBit(at + 1)) {
            int touching = (at % size.x() > 0 && cells.get(at - 1) ? 1 : 0)
                    + (at % area >= size.x() && cells.get(at - size.x()) ? 1 : 0)
                    + (at >= area && cells.get(at - area) ? 1 : 0);
            faces += 6 - 2 * touching;
        }
        return faces;
    }

    Json toJson() {
        Box whole = grid.bounds();
        String sides = whole.sizeX() + " × " + whole.sizeY() + (whole.sizeZ() == 1 ? "" : " × " + whole.sizeZ());
        String crop = "Only " + window.box() + " is shown. The searches ran on the whole grid.";
        Json json = new Json()
                .put("size", window.size())
                .put("spacing", window.perAxis(movement::spacing))
                .put("agent", window.perAxis(movement::agentSize))
                .put("walking", movement.up().isPresent())
                .put("description", sides + " cells · " + rules())
                .put("notes", window.box().equals(whole) ? List.of() : List.of(crop))
                .put("types", types())
                .put("links", links())
                .put("names", names())
                .put("walls", Packed.bytes(walls.toByteArray()));
        scene.shownSkeleton().ifPresent(skeleton -> json.put("skeleton", Curves.of(skeleton, window)));
        Rulers.addTo(json, window, problem.geometry());
        return grid.isWeighted() ? json.put("weights", weights()) : json;
    }

    private String rules() {
        // The page has a legend of its own.
        return LONG_NUMBER
                .matcher(Wording.movement(movement.withLegend(Legend.empty()), grid.bounds()))
                .replaceAll(number -> Decimals.of(new BigDecimal(number.group(), new MathContext(4)).doubleValue()));
    }

    private List<Json> types() {
        List<Json> all = new ArrayList<>();
        for (Map.Entry<CellTypes.Type, BitSet> each : typed.entrySet()) {
            CellTypes.Type type = each.getKey();
            Json json = new Json()
                    .put("meaning", type.meaning())
                    .put("enterable", type.enterable())
                    .put("cells", Packed.bytes(each.getValue().toByteArray()));
            type.cost().ifPresent(cost -> json.put("cost", cost));
            if (!type.solid().isEmpty()) {
                json.put("solid", type.solid());
            }
            if (type.pair() > 0) {
                // The keys of a maze have their letters as their types.
                json.put(
                        "pair",
                        type.pair() >= 'a' && type.pair() <= 'z'
                                ? Character.toString(type.pair())
                                : String.valueOf(type.pair()));
            }
            all.add(json);
        }
        return all;
    }

    private List<Json> names() {
        return problem.cellNames().entrySet().stream()
                .filter(named -> window.box().contains(named.getKey()))
                .map(named ->
                        new Json().put("at", window.position(named.getKey())).put("name", named.getValue()))
                .toList();
    }

    private List<Json> links() {
        return movement.links().stream()
                .filter(link ->
                        window.box().contains(link.from()) || window.box().contains(link.to()))
                .map(link -> new Json()
                        .put("from", window.position(link.from()))
                        .put("to", window.position(link.to()))
                        .put("cost", link.cost()))
                .toList();
    }

    private Json weights() {
        Cell size = window.size();
        double[] weights = window.cells(Box.sized(size.x(), size.y(), size.z()))
                .mapToDouble(types::weight)
                .toArray();
        WeightScale scale = new WeightScale(() -> Arrays.stream(weights));
        return new Json()
                .put("values", Packed.doubles(scale.values()))
                .put(
                        "ranks",
                        Packed.ints(Arrays.stream(weights).mapToInt(scale::rank).toArray(), 1))
                .put("exact", scale.isExact());
    }
}
