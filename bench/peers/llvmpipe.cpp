#include <GL/osmesa.h>

#include <algorithm>
#include <cstdlib>
#include <numbers>

#include "works/maze.hpp"
#include "works/props.hpp"

// Faces are culled and sorted near to far, so that the depth test rejects what is hidden before it is shaded. They go
// in one call from one atlas, and the floor and ceiling come last. Colour is never cleared.

namespace diorama::bench {
namespace {

/// As GL_T2F_V3F has it, in cells. GL's y is up, and its z is the maze's y.
struct Vertex {
  float u, v, x, y, z;
};

struct WallFace {
  Vec2 left{}, right{};  ///< As seen from outside.
  int image = 0;
  double distance = 0;
};

std::vector<WallFace> faces_of(const Maze& maze) {
  std::vector<WallFace> faces;
  for (int y = 1; y < Maze::side - 1; ++y) {
    for (int x = 1; x < Maze::side - 1; ++x) {
      for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const int wall = maze.at(x + way.x, y + way.y);
        if (maze.at(x, y) != 0 || wall == 0) continue;
        const Vec2 middle{x + 0.5 + way.x / 2.0, y + 0.5 + way.y / 2.0}, half{-way.y / 2.0, way.x / 2.0};
        faces.push_back({middle - half, middle + half, wall - 1});
      }
    }
  }
  return faces;
}

/// The images, one below another.
GLuint upload(const std::vector<Texture>& images) {
  std::vector<std::uint32_t> texels;
  const Size size = images[0].size();
  for (const Texture& image : images) {
    const std::uint32_t* first = image.sheet_image().row(0);
    texels.insert(texels.end(), first, first + size.width * size.height);
  }
  GLuint name = 0;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height * static_cast<int>(images.size()), 0, GL_RGBA,
               GL_UNSIGNED_BYTE, texels.data());
  return name;
}

class GlMaze {
 public:
  GlMaze(const Maze& maze, Size size) : frame(size), maze_(maze), faces_(faces_of(maze)) {
    if (!context_ || OSMesaMakeCurrent(context_.get(), frame.row(0), GL_UNSIGNED_BYTE, size.width, size.height) == 0) {
      throw Unavailable{"OSMesa gives no context"};
    }
    const std::string driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    if (!driver.starts_with("llvmpipe")) throw Unavailable{"OSMesa uses " + driver + ", not llvmpipe"};
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    walls_ = upload(maze.walls);
    floor_ = upload({maze.floor});
    ceiling_ = upload({maze.ceiling});
    for (const GLenum feature : {GL_TEXTURE_2D, GL_DEPTH_TEST, GL_FOG}) glEnable(feature);
    glDisable(GL_DITHER);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    constexpr Fog fog = Maze::fog;
    const std::array<float, 4> color{fog.color.r / 255.0F, fog.color.g / 255.0F, fog.color.b / 255.0F, 1};
    glFogi(GL_FOG_MODE, GL_LINEAR);
    glFogf(GL_FOG_START, fog.start / Maze::unit);
    glFogf(GL_FOG_END, fog.end / Maze::unit);
    glFogfv(GL_FOG_COLOR, color.data());
  }

  void draw(int number) {
    const FirstPersonCamera camera = maze_.camera(number);
    const Vec2 eye = camera.position / Maze::unit, forward = direction(camera.angle);
    const double spread = std::tan(camera.fov * std::numbers::pi / 360);
    const double right = near * spread, top = right * frame.height() / frame.width();
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(-right, right, -top, top, near, far);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glRotated(camera.angle + 90, 0, 1, 0);
    glTranslated(-eye.x, -0.5, -eye.y);

    glClear(GL_DEPTH_BUFFER_BIT);
    list_faces(eye, forward, spread);
    draw_quads(walls_, vertices_);
    draw_quads(floor_, plane(0, eye, forward));
    draw_quads(ceiling_, plane(1, eye, forward));
    glFinish();
  }

  Image frame;

 private:
  static constexpr double near = 0.25, far = 1.5 * Maze::side;

  void list_faces(Vec2 eye, Vec2 forward, double spread) {
    seen_.clear();
    for (WallFace face : faces_) {
      const Vec2 left = face.left - eye, right = face.right - eye;
      const auto beyond = [&](Vec2 end, double side) {
        return side * cross(forward, end) > spread * dot(forward, end);
      };
      if (cross(left, right) <= 0 || (beyond(left, 1) && beyond(right, 1)) || (beyond(left, -1) && beyond(right, -1))) {
        continue;
      }
      face.distance = length(left + right) / 2;
      seen_.push_back(face);
    }
    std::sort(seen_.begin(), seen_.end(), [](const WallFace& a, const WallFace& b) { return a.distance < b.distance; });
    vertices_.clear();
    for (const WallFace& face : seen_) {
      for (const Point corner : {Point{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
        const Vec2 end = corner.x == 0 ? face.left : face.right;
        vertices_.push_back({1.0F * corner.x, 1.0F * (face.image + corner.y) / maze_.walls.size(),
                             static_cast<float>(end.x), 1.0F - corner.y, static_cast<float>(end.y)});
      }
    }
  }

  /// Only the part ahead of the eye: GL takes fog from the absolute depth of each vertex.
  static std::vector<Vertex> plane(float height, Vec2 eye, Vec2 forward) {
    std::vector<Vertex> corners;
    for (const Vec2 corner : {Vec2{near, -near}, {far, -far}, {far, far}, {near, near}}) {
      const Vec2 point = eye + forward * corner.x + Vec2{-forward.y, forward.x} * corner.y;
      const auto x = static_cast<float>(point.x), z = static_cast<float>(point.y);
      corners.push_back({x, z, x, height, z});
    }
    return corners;
  }

  static void draw_quads(GLuint texture, const std::vector<Vertex>& vertices) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glInterleavedArrays(GL_T2F_V3F, 0, vertices.data());
    glDrawArrays(GL_QUADS, 0, static_cast<GLsizei>(vertices.size()));
  }

  std::unique_ptr<osmesa_context, void (*)(OSMesaContext)> context_{
      OSMesaCreateContextExt(OSMESA_RGBA, 16, 0, 0, nullptr), OSMesaDestroyContext};
  Maze maze_;
  std::vector<WallFace> faces_, seen_;
  std::vector<Vertex> vertices_;
  GLuint walls_ = 0, floor_ = 0, ceiling_ = 0;
};

}  // namespace

Contender llvmpipe_maze(const Maze& maze, Size frame, int threads) {
  // Mesa reads this once in a process. With 0, it draws on the caller's thread.
  setenv("LP_NUM_THREADS", std::to_string(threads == 1 ? 0 : threads).c_str(), 1);
  const auto gl = std::make_shared<GlMaze>(maze, frame);
  return {.name = "Mesa llvmpipe",
          .step = [=](int number) { gl->draw(number); },
          .picture = [=] { return made_opaque(gl->frame); },
          .threads = threads};
}

}  // namespace diorama::bench
