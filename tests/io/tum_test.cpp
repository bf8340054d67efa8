#include "../support/random.hpp"
#include "../support/saved_forms.hpp"

namespace camkit::test {
namespace {

const char* const three_poses =
    "1305031098.6659 1.5 0.5 1.25 0 0 0 1\n"
    "1305031098.6758 4.5e5 -5.4E+6 +2 0.5 -0.5 0.5 -0.5\n"
    "1305031098.6858 3 2 1 -0.5004 0.5004 -0.5004 0.5004\n";

std::string tum_error(const std::string& text) {
    return error_of(path_from_tum, text);
}

}  // namespace

TEST_CASE("tum: a pose looks down its +Z with Y down") {
    const Path path = path_from_tum(three_poses, {0, 0, 2}).value();
    REQUIRE(path.size() == 3);
    CHECK(path.start_time() == 1305031098.6659);
    CHECK(gap(path.key(0).forward(), {0, 0, 1}) == 0);
    CHECK(gap(path.key(0).up(), {0, -1, 0}) == 0);
    CHECK(path.key(1).precise_position() == dvec3(450000, -5400000, 2));
    CHECK(gap(path.key(1), Camera({450000, -5400000, 2}, {450001, -5400000, 2}, {0, 0, 1})) < 1e-15);
    CHECK(path.key(1).precise_world_up() == dvec3(0, 0, 1));
    CHECK(path_from_tum(three_poses).value().key(1).precise_world_up() == dvec3(0, 1, 0));
}

TEST_CASE("tum: a quaternion that flips sign or is slightly off unit length makes no turn") {
    const Path path = path_from_tum(three_poses, {0, 0, 1}).value();
    CHECK(gap(path.key(2).precise_orientation(), path.key(1).precise_orientation()) < 1e-15);
    CHECK(gap(path.sample(1305031098.68).precise_forward(), {1, 0, 0}) < 1e-12);
}

TEST_CASE("tum: what is written comes back") {
    Random random;
    Path path;
    for (int i = 0; i < 100; ++i) path.add(1.7e9 + i / 30.0, random.camera(5e6));
    const Path back = path_from_tum(to_tum(path)).value();
    REQUIRE(back.size() == 100);
    for (std::size_t i = 0; i < 100; ++i) {
        CHECK(back.key_time(i) == path.key_time(i));
        CHECK(gap(back.key(i), path.key(i)) < 1e-14);
    }
}

TEST_CASE("tum: files as people save them read like clean ones") {
    const std::string clean = to_text(path_from_tum(three_poses).value());
    for (const std::string heading :
         {"", "# ground truth\n# timestamp tx ty tz qx qy qz qw\n", "time x y z qx qy qz qw\n"}) {
        for (const std::string& text : saved_forms(heading + three_poses)) {
            CHECK_MESSAGE(to_text(path_from_tum(text).value_or(Path())) == clean, text);
        }
    }
}

TEST_CASE("tum: lines of any length end where they should") {
    for (std::size_t padding = 230; padding < 530; ++padding) {
        const std::string row = " 0 0 0 0 0 0 1" + std::string(padding, ' ');
        CHECK(contains(tum_error("1" + row + "\r\n2" + row + "\r3" + row + "\n3.5\n"), "line 4:"));
    }
}

TEST_CASE("tum: of poses that share a timestamp the first is kept, and a loss is reported") {
    Reports reports;
    CHECK(path_from_tum("1 5 0 0 0 0 0 1\n1 5 0 0 0 0 0 1\n2 7 0 0 0 0 0 1\n").value().size() == 2);
    CHECK(reports.take_count() == 0);
    CHECK(path_from_tum("1 5 0 0 0 0 0 1\n1 6 0 0 0 0 0 1\n").value().key(1).position().x == 5);
    CHECK(reports.take() == "path_from_tum: left out 1 pose(s) that repeat a timestamp, the first on line 2");
}

TEST_CASE("tum: anything else gets the line and the cause") {
    const std::string good = "# comment\n\n1 0 0 0 0 0 0 1\r\n";
    const char* const cases[][2] = {
        {"2 0 0 0 0 0 1", "line 4: expected 8 fields (timestamp tx ty tz qx qy qz qw), found 7"},
        {"2 0 0 0 0 0 0 1 9", "found 9"},
        {"2,0,,0,0,0,0,1", "line 4: field 3 is empty"},
        {"2 0 0 1.2.3 0 0 0 1", "line 4: field 4, '1.2.3', is not a finite number"},
        {"2 inf 0 0 0 0 0 1", "'inf', is not a finite number"},
        {"2 1e999 0 0 0 0 0 1", "'1e999', is not a finite number"},
        {"2 1e19 0 0 0 0 0 1", "line 4: the position is beyond"},
        {"2 0 0 0 0 0 0 0", "line 4: the quaternion has length 0"},
        {"0.5 0 0 0 0 0 0 1", "line 4: the time 0.5 is not after the previous time, 1"},
        {"2.5 0 0 0 0 0 0 1\n3 1,500 0 0 0 0 0 1", "line 5: field 2, '1,500', is ambiguous"},
        {"#VALUE!,0,0,0,0,0,0,1", "line 4: field 1, '#VALUE!', is not a finite number"},
        {"2,0,#N/A,0,0,0,0,1", "line 4: field 3, '#N/A', is not a finite number"},
        {"2 \xE2\x88\x92.5 0 0 0 0 0 1",
         "line 4: field 2, '?\?\?.5' (each ? is a byte that is not plain ASCII)"},
        {",0,0,0,0,0,0,1", "found 7; the first is empty"},
        {"\"2,000,000.5\",0,0,0,0,0,0,1", "without thousands separators"},
        {"2 5 m 0 0 0 0 0 1", "found 9; 'm' is not a number"},
        {"the end", "line 4: expected 8 fields"},
    };
    for (const auto& [row, message] : cases) {
        const std::string error = tum_error(good + row + "\n");
        CHECK_MESSAGE(contains(error, message), error);
    }
    CHECK(contains(tum_error("# nothing\n"), "there are no poses"));
    CHECK(contains(tum_error("l.5 0 0 0 0 0 0 1\n" + good), "line 1: field 1, 'l.5'"));
    CHECK(contains(tum_error("1 2 3\n" + good), "line 1: expected 8 fields"));
    CHECK(contains(tum_error(std::string("\xFF\xFE"
                                         "1\0 \0",
                                         6)),
                   "UTF-16"));

    std::string error;
    CHECK_FALSE(path_from_tum(good, {0, 0, 0}, &error));
    CHECK(contains(error, "world up"));
}

TEST_CASE("tum: a first row of missing values is refused, as any later one is") {
    for (const std::string value : {"nan", "NaN", "-nan(ind)", "inf", "null", "NA", "#N/A"}) {
        CHECK(contains(tum_error(replaced("_ _ _ _ _ _ _ _\n", "_", value) + three_poses),
                       "line 1: field 1, '" + value));
    }
    CHECK(contains(tum_error(std::string("nan inf -inf nan NAN nan nan 1\n") + three_poses),
                   "line 1: field 1, 'nan'"));
}

TEST_CASE("tum: past 10 million poses it refuses before it reads any") {
    std::string text;
    text.resize(20000002, '\n');
    for (std::size_t i = 0; i < text.size(); i += 2) text[i] = '1';
    CHECK(tum_error(text) == "line 10000001: more than 10000000 poses, which is the limit; split the file");
}

// The file is the TUM RGB-D benchmark's (Sturm et al., 2012). To run this, download it and name it.
TEST_CASE("tum: freiburg1_xyz-groundtruth.txt has its known length" *
          doctest::skip(std::getenv("CAMKIT_FREIBURG1_XYZ") == nullptr)) {
    const char* const file = std::getenv("CAMKIT_FREIBURG1_XYZ");
    const Path path = path_from_tum(file_text(file != nullptr ? file : ""), {0, 0, 1}).value();
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        length += gap(path.key(i).precise_position(), path.key(i - 1).precise_position());
    }
    CHECK(path.size() == 3000);
    CHECK(gap(path.end_time() - path.start_time(), 30.0896) < 1e-6);
    CHECK(gap(length, 9.15927) < 1e-5);
    CHECK(gap(path.key(0).forward(), {-0.8814, 0.0940, -0.4630}) < 1e-4);
}

TEST_CASE("tum: a last row that is cut off anywhere is left out and named, or else is the right pose") {
    using namespace std::string_literals;
    Reports reports;
    CHECK(path_from_tum("1 0 0 0 0 0 0 1\n2 2 0 0 0 0.9239 0 0.").value().size() == 1);
    CHECK(reports.take() == "path_from_tum: left out line 2, the last, which looks cut off");

    for (const std::string row :
         {"2 0 0 0 0.6132 0.5962 -0.3311 -0.3986", "2 0 0 0 0.0000 0.9999 0.0000 0.0123",
          "2 0 0 0 0.0000 0.9962 0.0000 0.0872", "2 0 0 0 0.000e+00 9.999e-01 0.000e+00 1.234e-02"}) {
        // The row above has either plain decimals, or the format of the cut row.
        for (const std::string& above :
             {"1 0 0 0 0.0000 0.0000 0.0000 1.0000\n"s, "1" + row.substr(1) + "\n"}) {
            const Path whole = path_from_tum(above + row).value();
            CHECK(whole.size() == 2);
            CHECK(reports.take_count() == 0);
            for (std::size_t length = 1; length < row.size(); ++length) {
                CHECK_MESSAGE(path_from_tum(above + row.substr(0, length)).value_or(whole).size() == 1,
                              row.substr(0, length));
                CHECK(contains(reports.take(), "line 2"));
            }
        }
    }
    for (const std::string typed :
         {"0 0.7071 0 0.71", "0 0.866 0 0.5", "0 0.7 0 0.7", "0. 0. 0. 1.", "0 1 0 0"}) {
        CHECK_MESSAGE(path_from_tum("1 0 0 0 0 0 0 1\n2 0 0 0 " + typed).value().size() == 2, typed);
    }

    // A line end shows that a row is complete, however short its last number is.
    const std::string rounded = "1 0 0 0 0.0000 0.0000 0.0000 1.0000\n2 0 0 0 0 0.7071 0 0.71";
    CHECK(path_from_tum(rounded).value().size() == 1);
    CHECK(path_from_tum(rounded + "\n").value().size() == 2);
}

TEST_CASE("tum: other formats are refused by name, with the way forward") {
    const std::string colmap_row =
        "1 0.851773 0.0165051 0.503764 -0.142941 -0.737434 1.02973 3.74354 1 a.jpg\n";
    const std::pair<std::string, std::string> files[] = {
        {"1 0 0 5 0 1 0 6 0 0 1 7\n", "KITTI"},
        {"# Image list\n#   IMAGE_ID, QW, QX, QY, QZ, TX, TY, TZ, CAMERA_ID, NAME\n" + colmap_row, "COLMAP"},
        {colmap_row, "COLMAP"},
        {"{\n \"camera_angle_x\": 0.69,\n \"frames\": [{\"transform_matrix\": []}]\n}", "transforms.json"}};
    for (const auto& [text, name] : files) {
        const std::string error = tum_error(text);
        CHECK_MESSAGE(contains(error, name), error);
        CHECK_MESSAGE(contains(error, "convert"), error);
    }
    CHECK(contains(tum_error(to_text(Path())), "path_from_text"));
}

TEST_CASE("tum: a logger may write each row several times, and Unix times may be far apart") {
    Reports reports;
    std::string text;
    for (int row = 0; row < 30; ++row) text += replaced("_ _ 0 0 0 0 0 1\n", "_", std::to_string(row / 3));
    CHECK(path_from_tum(text).value().size() == 10);
    CHECK(reports.take_count() == 0);

    const std::string half_hours = "Survey\n1700000000 0 0 0 0 0 0 1\n1700001800 1 0 0 0 0 0 1\n";
    CHECK(path_from_tum(half_hours).value().end_time() == 1700001800);
}

TEST_CASE("tum: rows of 7 or 16 numbers get a message that says what they seem to be") {
    CHECK(contains(tum_error("1 2 3 0 0 0 1\n"), "the time seems to be missing"));
    CHECK(contains(tum_error("1 0 0 5 0 1 0 6 0 0 1 7 0 0 0 1\n"), "4x4 matrices"));
}

}  // namespace camkit::test
