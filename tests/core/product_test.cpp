#include "kernels/product.hpp"
#include "support/checks.hpp"
#include "support/examples.hpp"

namespace prunelab::test {
namespace {

/// The operands of a product, stored as `multiply` wants them.
struct Operands {
  int rows;
  int cols;
  int depth;
  bool left_transposed;
  bool right_transposed;
  bool accumulate;
  Matrix left;
  Matrix right;
  Matrix start;

  [[nodiscard]] Product into(const Matrix& out, bool mostly_zeros) const {
    return {.out = out.view(),
            .left = left_transposed ? factor(left.view()).transpose() : factor(left.view()),
            .right = right_transposed ? factor(right.view()).transpose() : factor(right.view()),
            .depth = depth,
            .accumulate = accumulate,
            .mostly_zeros = mostly_zeros};
  }

  [[nodiscard]] Matrix product(bool mostly_zeros) const {
    Matrix out = start;
    multiply(into(out, mostly_zeros));
    return out;
  }
};

Matrix random_matrix(Dice& dice, int rows, int cols, bool transposed, double zeros) {
  if (transposed) std::swap(rows, cols);
  Matrix matrix(rows, cols);
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) matrix(row, col) = dice.chance(zeros) ? 0 : dice.real(-1, 1);
  }
  return matrix;
}

/// Every 8 cases go through the options. The shapes are by turns small, wide, tall and deep.
Operands random_operands(int index) {
  Dice dice(index);
  const int kind = index / 8 % 4;
  const int rows = dice.whole(1, kind == 2 ? 200 : 17);
  const int cols = dice.whole(1, kind == 1 ? 300 : 13 + 20 * kind);
  const int depth = kind == 3 ? dice.whole(250, 1300) : dice.whole(1, 40);
  const bool left_transposed = index % 2 == 1;
  const bool right_transposed = index / 2 % 2 == 1;
  return {.rows = rows,
          .cols = cols,
          .depth = depth,
          .left_transposed = left_transposed,
          .right_transposed = right_transposed,
          .accumulate = index / 4 % 2 == 1,
          .left = random_matrix(dice, rows, depth, left_transposed, dice.real(0, 1)),
          .right = random_matrix(dice, depth, cols, right_transposed, 0),
          .start = random_matrix(dice, rows, cols, false, 0)};
}

constexpr int kProductCases = 320;

Eigen::MatrixXd to_eigen(const Matrix& matrix, bool transposed = false) {
  Eigen::MatrixXd copy(transposed ? matrix.cols() : matrix.rows(),
                       transposed ? matrix.rows() : matrix.cols());
  for (int i = 0; i < copy.rows(); ++i) {
    for (int j = 0; j < copy.cols(); ++j) copy(i, j) = transposed ? matrix(j, i) : matrix(i, j);
  }
  return copy;
}

std::vector<double> product_by_eigen(const Operands& operands) {
  const Eigen::MatrixXd product = to_eigen(operands.left, operands.left_transposed)
                                      .lazyProduct(to_eigen(operands.right, operands.right_transposed));
  std::vector<double> values;
  for (int row = 0; row < operands.rows; ++row) {
    for (int col = 0; col < operands.cols; ++col) {
      values.push_back(product(row, col) + (operands.accumulate ? operands.start(row, col) : 0));
    }
  }
  return values;
}

}  // namespace

TEST_CASE("A product agrees with Eigen's on random shapes, and its padding stays zero") {
  for (int index = 0; index < kProductCases; ++index) {
    const Operands operands = random_operands(index);
    CAPTURE(index, operands.rows, operands.cols, operands.depth);
    const Matrix out = operands.product(false);
    CHECK(distance(values_of(out), product_by_eigen(operands)) < 2e-7 * (1 + operands.depth));
    int stray = 0;
    for (int row = 0; row < out.rows(); ++row) {
      for (int col = out.cols(); col < padded(out.cols()); ++col) stray += out(row, col) != 0 ? 1 : 0;
    }
    CHECK(stray == 0);
  }
}

TEST_CASE("A weighted product is the plain one, multiplied element by element") {
  Dice dice(9);
  for (int index = 0; index < kProductCases; index += 2) {
    const Operands operands = random_operands(index);
    const Matrix weighting = random_matrix(dice, operands.rows, operands.cols, false, 0.2);
    const Matrix expected = operands.product(false);
    flat(expected.view()) *= flat(weighting.view());
    const Matrix out = operands.start;
    Product product = operands.into(out, true);
    product.weighting = weighting.view();
    multiply(product);
    CAPTURE(index, operands.rows, operands.cols, operands.depth);
    // The guard against denormals adds 2^-30 and takes it away again, which can round by twice that.
    CHECK(distance(values_of(out), values_of(expected)) <= 0x1p-29);
  }
}

TEST_CASE("Skipping zeros changes no bit of a product") {
  for (int index = 0; index < kProductCases; ++index) {
    const Operands operands = random_operands(index);
    CAPTURE(index, operands.rows, operands.cols, operands.depth);
    CHECK(same_bits(values_of(operands.product(true)), values_of(operands.product(false))));
  }
}

TEST_CASE("Splitting the rows and the depth changes no bit of a product") {
  const bool mostly_zeros = GENERATE(false, true);
  Dice dice(4);
  for (int index = 0; index < kProductCases / 2; ++index) {
    const Operands operands = random_operands(index);
    const int row = dice.whole(0, operands.rows);
    // A transposed right side must stay aligned.
    const int term =
        dice.whole(0, operands.depth) / kLanes * kLanes + (operands.right_transposed ? 0 : index % 3);
    const int cut = std::min(term, operands.depth);
    const Matrix out = operands.start;
    for (const auto& [first, count] : {std::pair{0, row}, std::pair{row, operands.rows - row}}) {
      Product part = operands.into(out, mostly_zeros);
      part.out = part.out.slice(first, count);
      part.left = part.left.from(first, 0);
      part.depth = cut;
      multiply(part);
      if (cut == operands.depth) continue;
      part.left = part.left.from(0, cut);
      part.right = part.right.from(cut, 0);
      part.depth = operands.depth - cut;
      part.accumulate = true;
      multiply(part);
    }
    CAPTURE(index, mostly_zeros, row, cut);
    CHECK(same_bits(values_of(out), values_of(operands.product(false))));
  }
}

TEST_CASE("A product of depth 0 is zero, and one of width 0 writes nothing") {
  const Matrix ones = matrix_of({{1, 1}, {1, 1}});
  const Matrix out = matrix_of({{1, 2}, {3, 4}});
  Product product{.out = out.view(), .left = factor(ones.view()), .right = factor(ones.view()), .depth = 2};
  product.mostly_zeros = GENERATE(false, true);
  product.right.transposed = GENERATE(false, true);
  std::vector<double> expected{1, 2, 3, 4};
  SECTION("width 0") { product.out.cols = 0; }
  SECTION("depth 0, added") {
    product.depth = 0;
    product.accumulate = true;
  }
  SECTION("depth 0") {
    product.depth = 0;
    expected = {0, 0, 0, 0};
  }
  multiply(product);
  CHECK(distance(values_of(out), expected) == 0);
}

}  // namespace prunelab::test
