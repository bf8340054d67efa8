#include "../support/saved_forms.hpp"

namespace camkit::test {
namespace {

// Two poses under a heading. `layout` has a letter for each column: t, the position's x, y and z, the
// quaternion's i, j, k and r, n for the row's number, and ? for something else.
std::string table(const std::string& heading, const std::string& layout, double second_time = 0.03) {
    const std::string separator = contains(heading, ";") ? ";" : contains(heading, ",") ? "," : " ";
    std::string text = heading + "\n";
    for (const int row : {0, 1}) {
        const std::string values[] = {std::to_string(row * second_time),
                                      "1",
                                      "2",
                                      "3",
                                      "0.1",
                                      "0.7",
                                      "-0.5",
                                      "0.5",
                                      std::to_string(row),
                                      "9"};
        for (const char column : layout) text += values[std::string("txyzijkrn?").find(column)] + separator;
        text.back() = '\n';
    }
    return text;
}

// Against GLM, and not against the reader's own result for a clean file.
bool is_read_right(const std::string& text) {
    const auto path = path_from_tum(text);
    const glm::dquat q(0.5, dvec3(0.1, 0.7, -0.5));
    return path && path->size() == 2 && gap(path->end_time(), 0.03) < 1e-15 &&
           path->key(1).precise_position() == dvec3(1, 2, 3) &&
           gap(path->key(1).precise_forward(), q * dvec3(0, 0, 1)) < 1e-12 &&
           gap(path->key(1).precise_up(), q * dvec3(0, -1, 0)) < 1e-12;
}

}  // namespace

TEST_CASE("heading: it is obeyed, however it is spelt and ordered, and other columns are passed over") {
    const char* const headings[][2] = {
        {"# TIME X Y Z QW QX QY QZ", "txyzrijk"},
        {"time x y z qr qi qj qk", "txyzrijk"},
        {"t,px,py,pz,w,x,y,z", "txyzrijk"},
        {"t x y z w x y z", "txyzrijk"},
        {"t,x,y,z,x,y,z,w", "txyzijkr"},
        {"t w x y z x y z", "trijkxyz"},
        {"## t, xyz, wxyz", "txyzrijk"},
        {"# time position(x y z) rotation(w x y z)", "txyzrijk"},
        {"# format: timestamp tx ty tz qw qx qy qz", "txyzrijk"},
        {"# each line is time x y z qw qx qy qz in metres", "txyzrijk"},
        {"%time,position.x,position.y,position.z,orientation.w,orientation.x,orientation.y,orientation.z",
         "txyzrijk"},
        {"Time;PosX;PosY;PosZ;RotW;RotX;RotY;RotZ", "txyzrijk"},
        {"# t(s) x(m) y(m) z(m) q[w] q[x] q[y] q[z]", "txyzrijk"},
        {"t xpos ypos zpos wquat xquat yquat zquat", "txyzrijk"},
        {"# time north east down qw qx qy qz", "txyzrijk"},
        {"# t x y z q0 q1 q2 q3", "txyzrijk"},
        {"# t x y z q1 q2 q3 q4", "txyzijkr"},
        {"# t qx qy qz qw tx ty tz", "tijkrxyz"},
        {"# tx ty tz qx qy qz qw timestamp", "xyzijkrt"},
        {"# ts tx tz ty qx qy qz qw", "txzyijkr"},
        {"# tx ty tz qx qy qz qw", "txyzijkr"},
        {"#timestamp, p_RS_R_x [m], p_RS_R_y [m], p_RS_R_z [m], q_RS_w [], q_RS_x [], q_RS_y [], q_RS_z [], "
         "v_RS_R_x [m s^-1], v_RS_R_y [m s^-1], v_RS_R_z [m s^-1], b_w_RS_S_x [rad s^-1], b_w_RS_S_y [rad "
         "s^-1], "
         "b_w_RS_S_z [rad s^-1], b_a_RS_S_x [m s^-2], b_a_RS_S_y [m s^-2], b_a_RS_S_z [m s^-2]",
         "txyzrijk?????????"},
        {"t vx vy vz x y z r g b qx qy qz qw", "t???xyz???ijkr"},
        {"index,t,x,y,z,qx,qy,qz,qw", "ntxyzijkr"},
        {",t,x,y,z,qx,qy,qz,qw", "ntxyzijkr"},
        {"t x y z qx qy qz qw", "ntxyzijkr"},
        {"0,1,2,3,4,5,6,7", "txyzijkr"},
        {",0,1,2,3,4,5,6,7", "ntxyzijkr"},
        {"# was: t x y z qw qx qy qz\n# timestamp tx ty tz qx qy qz qw", "txyzijkr"},
        {"t x y z qx qy qz qw\n- - - - - - - -", "txyzijkr"},
        {"# file: 'rgbd_dataset_freiburg1_xyz.bag'", "txyzijkr"},
        {"# a new box by Fritz seen by camera w", "txyzijkr"},
        {"# x y z are in metres from base", "txyzijkr"}};
    Reports reports;
    for (const auto& [heading, layout] : headings) {
        for (const std::string after : {"", " # in metres", "\n# made on Tuesday\n"}) {
            const std::string text = "# a flight\n" + table(heading + after, layout);
            CHECK_MESSAGE(is_read_right(text), text);
        }
    }
    CHECK(reports.take_count() == 0);
}

TEST_CASE("heading: a later one holds for the rows below it, and joined files may repeat theirs") {
    const std::string first = "t x y z qx qy qz qw\n0 1 2 3 0.1 0.7 -0.5 0.5\n";
    CHECK(is_read_right(first + "# t x y z qw qx qy qz\n0.03 1 2 3 0.5 0.1 0.7 -0.5\n"));
    CHECK(is_read_right(first + "t x y z qx qy qz qw\n0.03 1 2 3 0.1 0.7 -0.5 0.5\n"));
}

TEST_CASE("heading: the time has the unit that it names") {
    const std::pair<std::string, double> units[] = {
        {"timestamp_ms", 30},  {"timestamp[us]", 3e4},       {"#timestamp [ns]", 3e7}, {"TimeMs", 30},
        {"t(\xC2\xB5s)", 3e4}, {"time_in_milliseconds", 30}, {"seconds", 0.03},        {"time[min]", 5e-4}};
    for (const auto& [name, ticks] : units) {
        const std::string text = table(name + " x y z qx qy qz qw", "txyzijkr", ticks);
        CHECK_MESSAGE(is_read_right(text), text);
    }
    CHECK(is_read_right(table("t x y z qx qy qz qw\nms m m m - - - -", "txyzijkr", 30)));
    CHECK(path_from_tum("#sec,nsec,x,y,z,qx,qy,qz,qw\n7,250000000,0,0,0,0,0,0,1\n").value().end_time() ==
          7.25);
}

TEST_CASE("heading: with no unit, a time is seconds unless it cannot be") {
    CHECK(gap(path_from_tum("1403636579763555584 0 0 0 0 0 0 1\n").value().end_time(), 1403636579.7635556) <
          1e-6);
    CHECK(contains(error_of(path_from_tum, "1403636579763 0 0 0 0 0 0 1\n"), "give its unit"));
    Path saved;
    saved.add(1403636579763, Camera());
    CHECK(path_from_tum(to_tum(saved)).value().end_time() == 1403636579763);
}

TEST_CASE("heading: what is ambiguous gets the cause") {
    const char* const cases[][3] = {
        {"# converted from qw qx qy qz by a script", "txyzijkr",
         "line 1: this names a quaternion with w not last"},
        {"t x y z a b c d", "txyzijkr", "names no quaternion"},
        {"t x y z roll pitch yaw", "txyzijk", "names no quaternion"},
        {"t ax ay az bx by bz qx qy qz qw", "txyzxyzijkr", "more than one position"},
        {"t x y z qx qy qz qw rx ry rz rw", "txyzijkrijkr", "more than one quaternion"},
        {"a b x y z qx qy qz qw", "ntxyzijkr", "names no time"},
        {"time[ticks] x y z qx qy qz qw", "txyzijkr", "its unit must be"},
        {"t x y z qx qy qz qw", "txyzijkr?", "names 8 columns, but line 2 has 9"},
        {"# a flight", "ntxyzijkr", "add a heading"}};
    for (const auto& [heading, layout, cause] : cases) {
        const std::string error = error_of(path_from_tum, table(heading, layout));
        CHECK_MESSAGE(contains(error, cause), error);
    }
}

}  // namespace camkit::test
