#include "../support/random.hpp"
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

TEST_CASE("header row: it is obeyed, however it is spelt and ordered, and other columns are passed over") {
    const char* const headings[][2] = {
        {"# TIME X Y Z QW QX QY QZ", "txyzrijk"},
        {"time x y z qr qi qj qk", "txyzrijk"},
        {"t,px,py,pz,w,x,y,z", "txyzrijk"},
        {"## t, xyz, wxyz", "txyzrijk"},
        {"# time position(x y z) rotation(w x y z)", "txyzrijk"},
        {"# format: timestamp tx ty tz qw qx qy qz", "txyzrijk"},
        {"# each line is time x y z qw qx qy qz in metres", "txyzrijk"},
        {"%time,position.x,position.y,position.z,orientation.w,orientation.x,orientation.y,orientation.z",
         "txyzrijk"},
        {"Time;PosX;PosY;PosZ;RotW;RotX;RotY;RotZ", "txyzrijk"},
        {"# t(s) x(m) y(m) z(m) q[w] q[x] q[y] q[z]", "txyzrijk"},
        {"# t x y z q0 q1 q2 q3", "txyzrijk"},
        {"# t qx qy qz qw tx ty tz", "tijkrxyz"},
        {"# tx ty tz qx qy qz qw timestamp", "xyzijkrt"},
        {"# ts tx tz ty qx qy qz qw", "txzyijkr"},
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
        {"t,pose_x,pose_y,pose_z,velocity_x,velocity_y,velocity_z,qx,qy,qz,qw", "txyz???ijkr"},
        {"t,x,y,z,velocity_x,velocity_y,velocity_z,qx,qy,qz,qw", "txyz???ijkr"},
        {"t,velocity_x,velocity_y,velocity_z,position_x,position_y,position_z,qx,qy,qz,qw", "t???xyzijkr"},
        {"t,Position X,Position Y,Position Z,,Rotation W,Rotation X,Rotation Y,Rotation Z", "txyz?rijk"},
        {"t,x,y,z,rot_x,rot_y,rot_z,qx,qy,qz,qw", "txyz???ijkr"},
        {"time, position (x, y, z), orientation (wxyz)", "txyzrijk"},
        {"# timestamp, position (x y z), orientation (x y z w)", "txyzijkr"},
        {"# timestamp, tx ty tz, qx qy qz qw", "txyzijkr"},
        {"# [t, x, y, z, qw, qx, qy, qz]", "txyzrijk"},
        {"# timestamp(unix) tx ty tz qx qy qz qw", "txyzijkr"},
        {"# time (UTC) tx ty tz qx qy qz qw", "txyzijkr"},
        {"# stamp[double] tx ty tz qx qy qz qw", "txyzijkr"},
        {"# time(sec.nsec) tx ty tz qx qy qz qw", "txyzijkr"},
        {"# stamp[sec.nanosec] tx ty tz qx qy qz qw", "txyzijkr"},
        {"# time [s.ns] tx ty tz qx qy qz qw", "txyzijkr"},
        {"# timestamp tx ty tz qx qy qz qw\n# h 480 w 640 fps 30", "txyzijkr"},
        {"t x y z qx qy qz qw\ns m m m - - - -", "txyzijkr"},
        {"__time,/odom/header/stamp,/odom/pose/pose/position/x,/odom/pose/pose/position/y,/odom/pose/pose/"
         "position/z,"
         "/odom/pose/pose/orientation/x,/odom/pose/pose/orientation/y,/odom/pose/pose/orientation/z,"
         "/odom/pose/pose/orientation/w",
         "t?xyzijkr"},
        {"# time is measured in seconds since the epoch", "txyzijkr"},
        {"# the quaternion is qx qy qz qw", "txyzijkr"},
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

TEST_CASE("header row: a later one holds for the rows below it, and joined files may repeat theirs") {
    const std::string first = "t x y z qx qy qz qw\n0 1 2 3 0.1 0.7 -0.5 0.5\n";
    CHECK(is_read_right(first + "# t x y z qw qx qy qz\n0.03 1 2 3 0.5 0.1 0.7 -0.5\n"));
    CHECK(is_read_right(first + "t x y z qx qy qz qw\n0.03 1 2 3 0.1 0.7 -0.5 0.5\n"));
}

TEST_CASE("header row: the time has the unit that it names") {
    const std::pair<std::string, double> units[] = {
        {"timestamp_ms", 30},  {"timestamp[us]", 3e4},    {"#timestamp [ns]", 3e7}, {"TimeMs", 30},
        {"t(\xC2\xB5s)", 3e4}, {"time_milliseconds", 30}, {"seconds", 0.03}};
    for (const auto& [name, ticks] : units) {
        const std::string text = table(name + " x y z qx qy qz qw", "txyzijkr", ticks);
        CHECK_MESSAGE(is_read_right(text), text);
    }
    CHECK(path_from_tum("#sec,nsec,x,y,z,qx,qy,qz,qw\n7,250000000,0,0,0,0,0,0,1\n").value().end_time() ==
          7.25);
}

TEST_CASE("header row: ROS's times are right, also in the first seconds of a simulation") {
    const auto pose_in = [](const std::string& message) {
        std::string names;
        for (const char* part : {"position.x", "position.y", "position.z", "orientation.x", "orientation.y",
                                 "orientation.z", "orientation.w"}) {
            names += "," + message + "pose.pose." + part;
        }
        return names + "\n";
    };
    const auto end_of = [](const std::string& start) {
        return path_from_tum(start + ",1,2,3,0,0,0,1\n").value().end_time();
    };
    CHECK(end_of("%time,field.header.seq,field.header.stamp,field.header.frame_id" + pose_in("field.") +
                 "12500000000,7,12400000000,") == 12.5);
    CHECK(end_of("Time,header.stamp.secs,header.stamp.nsecs,header.frame_id" + pose_in("") +
                 "12.5,12,400000000,odom") == 12.5);
    CHECK(end_of("header.stamp.sec,header.stamp.nanosec" + pose_in("") + "12,500000000") == 12.5);
}

TEST_CASE("header row: with no unit, a time is seconds unless it cannot be") {
    CHECK(gap(path_from_tum("1403636579763555584 0 0 0 0 0 0 1\n").value().end_time(), 1403636579.7635556) <
          1e-6);
    CHECK(contains(error_of(path_from_tum, "1403636579763 0 0 0 0 0 0 1\n"), "give its unit"));
    Path saved;
    saved.add(1403636579763, Camera());
    CHECK(path_from_tum(to_tum(saved)).value().end_time() == 1403636579763);
}

TEST_CASE("header row: times that no recording has are refused, and a unit or to_tum settles it") {
    const auto thirty_rows = [](const std::string& heading, const auto& time_of) {
        std::string text = heading + "\n";
        for (int row = 0; row < 30; ++row) {
            text += time_of(row) + "," + std::to_string(row) + ",2,3,0,0,0,1\n";
        }
        return text;
    };
    const std::string pose = ",x,y,z,qx,qy,qz,qw";
    const auto in_two = [](int row) {
        return std::to_string(row / 10) + "," + std::to_string(row % 10 * 100000000);
    };
    for (const char* time : {"stamp.sec,stamp.nanosec", "sec,usec"}) {
        CHECK(contains(error_of(path_from_tum, thirty_rows(time + pose, in_two)),
                       "line 3: 27 of 30 rows repeat a time"));
    }
    CHECK_FALSE(path_from_tum(thirty_rows("seconds,nanoseconds" + pose, in_two)));
    CHECK(gap(path_from_tum(thirty_rows("sec,nsec" + pose, in_two)).value().end_time(), 2.9) < 1e-12);

    const auto since_boot = [](int row) { return std::to_string(5000000 + 100000 * row); };
    CHECK(contains(error_of(path_from_tum, thirty_rows("timestamp" + pose, since_boot)),
                   "too much for seconds; give its unit"));
    CHECK(path_from_tum(thirty_rows("timestamp[us]" + pose, since_boot)).value().end_time() == 7.9);
    const Path slow = path_from_tum(thirty_rows("timestamp[s]" + pose, since_boot)).value();
    CHECK(path_from_tum(to_tum(slow)).value().end_time() == 7900000);

    const auto tenths = [](int row) { return std::to_string(100 * row); };
    for (const std::string& heading : {std::string(), "\ntime" + pose}) {
        CHECK(contains(error_of(path_from_tum, thirty_rows("# times in milliseconds" + heading, tenths)),
                       "line 1: this line gives a unit of time"));
    }
    CHECK(path_from_tum(thirty_rows("# times in milliseconds\ntime[ms]" + pose, tenths)).value().end_time() ==
          2.9);
    CHECK(path_from_tum(thirty_rows("# exposure time 20 ms", tenths)));
}

TEST_CASE("header row: a column of text is passed over, wherever it is and however the table is divided") {
    for (const std::string text : {"Main hall", "Room 12", "2nd floor east", "\"Hall, west\""}) {
        for (const std::string divider : {",", ";", "\t", ", "}) {
            for (const auto& [heading, layout] : {std::pair("place,t,x,y,z,qx,qy,qz,qw", "?txyzijkr"),
                                                  {"t,place,x,y,z,qx,qy,qz,qw", "t?xyzijkr"},
                                                  {"t,x,y,z,qx,qy,qz,qw,place", "txyzijkr?"}}) {
                const std::string file = replaced(replaced(table(heading, layout), ",", divider), "9", text);
                CHECK_MESSAGE(is_read_right(file), file);
            }
        }
    }
}

TEST_CASE("header row: what is in doubt is refused, with the doubt and a heading that would be read") {
    const char* const cases[][3] = {
        {"# quaternion order: wxyz", "txyzrijk", "starts with w"},
        {"# quaternion: scalar first", "txyzrijk", "starts with w"},
        {"# quaternions are scalar-first", "txyzrijk", "starts with w"},
        {"# W first!", "txyzrijk", "starts with w"},
        {"t x y z qx qy qz qw\n# ms m m m - - - -", "txyzijkr", "line 2: this line gives a unit of time"},
        {"t x y z a b c d", "txyzijkr", "names no quaternion"},
        {"t x y z roll pitch yaw", "txyzijk", "names no quaternion"},
        {"t x y z px py pz qx qy qz qw", "txyzxyzijkr", "more than one position"},
        {"t x y z qx qy qz qw rotx roty rotz rotw", "txyzijkrijkr", "more than one quaternion"},
        {"t timestamp x y z qx qy qz qw", "t?xyzijkr", "more than one time"},
        {"time,north,east,down,vx,vy,vz,qw,qx,qy,qz", "txyz???rijk", "names no position"},
        {"time,gyro_x,gyro_y,gyro_z,qw,qx,qy,qz", "t???rijk", "names no position"},
        {"time,x [m/s],y [m/s],z [m/s],qw,qx,qy,qz", "t???rijk", "names no position"},
        {"Frame,Time (Seconds),X,Y,Z,W,X,Y,Z", "ntijkrxyz", "twice"},
        {"# t x y z q1 q2 q3 q4", "txyzrijk", "which is w"},
        {"Time,Position_1,Position_2,Position_3,Orientation_1,Orientation_2,Orientation_3,Orientation_4",
         "txyzrijk", "which is w"},
        {"a b x y z qx qy qz qw", "ntxyzijkr", "names no time"},
        {"elapsed_ms,x,y,z,qx,qy,qz,qw", "txyzijkr", "names no time"},
        {"Zeit [ms];X;Y;Z;qx;qy;qz;qw", "txyzijkr", "names no time"},
        {"# columns: elapsedTimeMs x y z qx qy qz qw", "txyzijkr", "names no time"},
        {"# runtime_us xpos ypos zpos att_w att_x att_y att_z", "txyzrijk", "names no quaternion"},
        {"time[ticks] x y z qx qy qz qw", "txyzijkr", "names no time"},
        {"time[min] x y z qx qy qz qw", "txyzijkr", "names no time"},
        {"t x y z qx qy qz qw\nms m m m - - - -", "txyzijkr", "line 2: this line gives a unit of time"},
        {"t x y z qx qy qz qw", "txyzijkr?", "names 8 columns, but line 2 has 9"},
        {"# a flight", "ntxyzijkr", "name the columns in a header row"}};
    const std::string example = "timestamp[s] tx ty tz qx qy qz qw";
    CHECK(is_read_right(table(example, "txyzijkr")));
    CHECK(is_read_right(table("# Format: timestamp tx ty tz qw qx qy qz Ptx Pty", "txyzrijk??")));
    CHECK(
        contains(error_of(path_from_tum, "time_ms,x,y,z,qx,qy,qz,qw\n\"1,500\",1.5,2,3,0,0,0,1\n"), "has 9"));
    for (const auto& [heading, layout, cause] : cases) {
        const std::string text = table(heading, layout);
        INFO(text);
        const std::string error = error_of(path_from_tum, text);
        CHECK_MESSAGE(contains(error, cause), error);
        CHECK_MESSAGE(contains(error, example), error);
    }
}

TEST_CASE("header row: ordinary names in any order give the right pose and time, or a refusal") {
    struct Time {
        const char* name;
        double ticks;
    };
    // The first of each list are known, and the last four are not.
    const Time times[] = {{"t", 1},           {"Time (s)", 1},     {"timestamp_ms", 1e3},
                          {"time[us]", 1e6},  {"stamp", 1},        {"elapsed_ms", 1e3},
                          {"Zeit [ms]", 1e3}, {"runtime_us", 1e6}, {"time [h]", 1 / 3600.0}};
    const std::vector<std::string> positions = {
        "*", "t*", "pos_*", "Position.*", "pose_*", "location_* [m]", "*pos", "world_*", "r_*", "gps_*"};
    const std::vector<std::string> rotations = {"q*",    "quat_*", "Orientation.*", "rot*",
                                                "att_*", "e*",     "*_q",           "imu_q*"};
    const std::vector<std::string> others = {"v*",
                                             "velocity_*",
                                             "vel*",
                                             "gyro_*",
                                             "w*",
                                             "a*",
                                             "accel_*",
                                             "angular_velocity.*",
                                             "cov_**",
                                             "pos_cov_*",
                                             "sigma_t*",
                                             "position_variance_*",
                                             "rotation_rate_*",
                                             "twist.linear.*",
                                             "block_*",
                                             "d*"};
    Random random;
    int read = 0;
    for (int round = 0; round < 1500; ++round) {
        const std::size_t t = random.below(std::size(times));
        const std::size_t p = random.below(positions.size());
        const std::size_t q = random.below(rotations.size());
        std::vector<std::pair<std::string, char>> columns = {{times[t].name, 't'}};
        const auto add = [&](const std::string& name, const std::string& letters) {
            for (std::size_t i = 0; i < letters.size(); ++i) {
                columns.emplace_back(replaced(name, "*", std::string(1, "xyzw"[i])), letters[i]);
            }
        };
        add(positions[p], "xyz");
        add(rotations[q], "ijkr");
        for (const std::string& other : others) {
            if (random.below(6) == 0) add(other, "???");
        }
        for (const char* lone : {"frame", "exposure_time", "dt", "temperature", "time_offset"}) {
            if (random.below(6) == 0) columns.emplace_back(lone, '?');
        }
        for (std::size_t i = columns.size() - 1; i > 0 && round % 2 == 0; --i) {
            std::swap(columns[i], columns[random.below(i + 1)]);
        }

        std::string heading = round % 3 == 0 ? "# " : "";
        std::string layout;
        for (const auto& [name, letter] : columns) {
            heading += (layout.empty() ? "" : round % 5 == 0 ? ";" : ",") + name;
            layout += letter;
        }
        const std::string text = table(heading, layout, 0.03 * times[t].ticks);
        const bool is_known =
            t + 4 < std::size(times) && p + 4 < positions.size() && q + 4 < rotations.size();
        if (is_known || path_from_tum(text)) REQUIRE_MESSAGE(is_read_right(text), text);
        read += is_known ? 1 : 0;
    }
    CHECK(read > 150);
}

TEST_CASE("header row: any other comment is prose, unless it has one of the listed phrases") {
    for (const std::string comment :
         {"# real robot, first run", "# questions? contact us", "# exposure 10 ms",
          "# timestamps converted from ns to s", "# converted from qw qx qy qz by a script",
          "# the new first run", "# awxyz", "# runtime in ms: 40", "# times are in seconds"}) {
        const std::string header = "timestamp tx ty tz qx qy qz qw";
        for (const std::string& top : {comment, comment + "\n" + header, "# " + header + "\n" + comment}) {
            const std::string text = top + table("", "txyzijkr");
            CHECK_MESSAGE(is_read_right(text), text);
        }
    }
    for (const std::string comment :
         {"# timestamps in milliseconds", "# Time is in ms.", "# stamps are in [us]"}) {
        const std::string error = error_of(path_from_tum, table(comment, "txyzijkr", 33.3));
        CHECK_MESSAGE(contains(error, "timestamp[s] tx ty tz qx qy qz qw (or ms"), comment);
    }
}

}  // namespace camkit::test
