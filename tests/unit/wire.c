#include "probe/wire.h"

#include <string.h>

#include "unit.h"

static struct ibdr_message sample(enum ibdr_wire_type type)
{
	struct ibdr_message message = {
		.type = type,
		.digest = { 1, 2, 3 },
		.offer = { .host = "node1", .memlock = UINT64_MAX, .count = 2 },
		.plan = { .listener = 1, .mtu = 5, .method = IBDR_METHOD_CM },
		.contact = { .qpn = 0xffffff,
			     .psn = 7,
			     .rkey = 0x80000001,
			     .buffer = 0x7f0012345000,
			     .cm_port = 40000 },
		.outcome = { .rung = IBDR_RUNG_RTR, .failed = 1, .error = 110 },
		.outcome_count = 3,
		.speed = { 1800, 390000 },
	};

	for (int i = 0; i < message.offer.count; i++)
		message.offer.ends[i] =
			(struct ibdr_end){ .device = "mlx5_0", .port = 1, .mtu = 5, .pkeys = { 0xffff } };
	return message;
}

UNIT_TEST(values_survive)
{
	struct ibdr_message sent = sample(IBDR_WIRE_OPEN), received;
	uint8_t frame[IBDR_WIRE_MAX];

	assert_true(ibdr_wire_decode(frame, ibdr_wire_encode(&sent, frame), &received));
	assert_int_equal(received.contact.buffer, 0x7f0012345000);
	assert_int_equal(received.contact.rkey, 0x80000001);
	assert_int_equal(received.plan.method, IBDR_METHOD_CM);
}

UNIT_TEST(the_largest_offer_fits)
{
	struct ibdr_message sent = { .type = IBDR_WIRE_OFFER, .offer.count = IBDR_MAX_ENDS }, received;
	g_autofree char *name = g_strnfill(200, '\033');
	uint8_t frame[IBDR_WIRE_MAX];

	ibdr_wire_set_name(sent.offer.host, name);
	for (int i = 0; i < IBDR_MAX_ENDS; i++) {
		sent.offer.ends[i].mtu = 1;
		ibdr_wire_set_name(sent.offer.ends[i].device, name);
		ibdr_wire_set_name(sent.offer.ends[i].netdev, name);
	}
	assert_true(ibdr_wire_decode(frame, ibdr_wire_encode(&sent, frame), &received));
	assert_int_equal(strspn(received.offer.ends[IBDR_MAX_ENDS - 1].netdev, "_"), IBDR_NAME_SIZE - 1);
}

UNIT_TEST(a_frame_of_another_length_is_refused)
{
	for (int type = 0; type < IBDR_WIRE_TYPES; type++) {
		struct ibdr_message sent = sample(type), received;
		uint8_t frame[IBDR_WIRE_MAX] = { 0 };
		size_t right = ibdr_wire_encode(&sent, frame);

		for (size_t length = 0; length < right + 4; length++) {
			frame[6] = length >> 8;
			frame[7] = length;

			g_autofree uint8_t *exact = g_memdup(frame, length);

			assert_int_equal(ibdr_wire_decode(exact, length, &received), length == right);
		}
	}
}

UNIT_TEST(a_name_cannot_carry_control_codes)
{
	struct ibdr_message sent = sample(IBDR_WIRE_OFFER), received;
	uint8_t frame[IBDR_WIRE_MAX];
	size_t length = ibdr_wire_encode(&sent, frame);

	for (const char *c = "\033\n %$\"\xff"; *c; c++) {
		frame[IBDR_WIRE_HEADER + 1] = *c;
		assert_false(ibdr_wire_decode(frame, length, &received));
	}
}

UNIT_TEST(a_damaged_frame_is_refused_or_is_a_valid_one)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	int accepted = 0, refused = 0;

	for (int round = 0; round < 20000; round++) {
		struct ibdr_message message = sample(round % IBDR_WIRE_TYPES);
		uint8_t frame[IBDR_WIRE_MAX], again[IBDR_WIRE_MAX];
		size_t length = ibdr_wire_encode(&message, frame);

		for (int changes = 1 + round % 4; changes; changes--)
			frame[g_rand_int(random) % length] = g_rand_int(random) >> g_rand_int_range(random, 22, 32);
		if (!ibdr_wire_decode(frame, length, &message)) {
			refused++;
			continue;
		}
		accepted++;
		assert_true(message.offer.count <= IBDR_MAX_ENDS && message.outcome.rung < IBDR_RUNGS);
		assert_int_equal(ibdr_wire_encode(&message, again), length);
		assert_memory_equal(frame, again, length);
	}
	assert_true(accepted > 1000 && refused > 1000);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(values_survive),
		cmocka_unit_test(the_largest_offer_fits),
		cmocka_unit_test(a_frame_of_another_length_is_refused),
		cmocka_unit_test(a_name_cannot_carry_control_codes),
		cmocka_unit_test(a_damaged_frame_is_refused_or_is_a_valid_one),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
