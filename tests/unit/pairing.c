#include "probe/pairing.h"

#include <arpa/inet.h>
#include <infiniband/verbs.h>
#include <string.h>

#include "unit.h"

static struct ibdr_end *add_end(struct ibdr_offer *offer, const char *device, int gbps, const char *gid)
{
	struct ibdr_end *end = &offer->ends[offer->count++];

	*end = (struct ibdr_end){ .port = 1,
				  .state = IBV_PORT_ACTIVE,
				  .mtu = IBV_MTU_4096,
				  .wanted = 1,
				  .rate_mbps = 1000 * gbps,
				  .pkeys = { 0xffff } };
	g_strlcpy(end->device, device, sizeof(end->device));
	assert_int_equal(inet_pton(AF_INET6, gid, end->gid), 1);
	return end;
}

static struct ibdr_end *add_infiniband(struct ibdr_offer *offer, const char *device, int sm_lid)
{
	struct ibdr_end *end = add_end(offer, device, 200, "fe80::1");

	end->sm_lid = sm_lid;
	return end;
}

/* The table of an mlx5 port: link-local and then the address, each as RoCE v1 and v2. */
static void add_roce(struct ibdr_offer *offer, const char *device, int gbps, const char *address, bool on_control)
{
	for (int index = 0; index < 4; index++) {
		struct ibdr_end *end = add_end(offer, device, gbps, index < 2 ? "fe80::1" : address);

		end->transport = IBDR_ROCE;
		end->gid_index = index;
		end->gid_type = index % 2 ? IBV_GID_TYPE_ROCE_V2 : IBV_GID_TYPE_ROCE_V1;
		if (index >= 2) {
			memcpy(end->address, end->gid, sizeof(end->gid));
			end->prefix_length = 96 + 24;
			end->on_control = on_control;
		}
	}
}

#define assert_chosen(end, name, index)                                                                                \
	do {                                                                                                           \
		assert_string_equal((end).device, name);                                                               \
		assert_int_equal((end).gid_index, index);                                                              \
	} while (0)

UNIT_TEST(a_name_means_the_fast_network_and_an_address_means_its_port)
{
	struct ibdr_offer a = { 0 }, b = { 0 };
	struct ibdr_plan plan;

	add_roce(&a, "mlx5_0", 25, "::ffff:10.0.0.1", true);
	add_roce(&b, "mlx5_0", 25, "::ffff:10.0.0.2", true);
	add_roce(&a, "mlx5_1", 400, "::ffff:10.1.0.1", false);
	add_roce(&b, "mlx5_1", 400, "::ffff:10.2.0.2", false);
	add_roce(&b, "mlx5_2", 400, "::ffff:10.1.0.2", false);
	assert_true(ibdr_pairing_choose(&a, &b, false, &plan));
	assert_chosen(a.ends[plan.client], "mlx5_1", 3);
	assert_chosen(b.ends[plan.listener], "mlx5_2", 3);
	assert_true(ibdr_pairing_choose(&a, &b, true, &plan));
	assert_chosen(a.ends[plan.client], "mlx5_0", 3);
	assert_chosen(b.ends[plan.listener], "mlx5_0", 3);
}

UNIT_TEST(infiniband_ports_are_paired_within_one_subnet)
{
	struct ibdr_offer a = { 0 }, b = { 0 };
	struct ibdr_plan plan;

	add_infiniband(&a, "mlx5_0", 1);
	add_infiniband(&b, "mlx5_0", 9);
	add_infiniband(&b, "mlx5_1", 1)->state = IBV_PORT_INIT;
	add_infiniband(&b, "mlx5_2", 1)->mtu = IBV_MTU_2048;
	assert_true(ibdr_pairing_choose(&a, &b, false, &plan));
	assert_chosen(b.ends[plan.listener], "mlx5_2", 0);
	assert_int_equal(plan.mtu, IBV_MTU_2048);
}

UNIT_TEST(unlike_ports_make_no_pair)
{
	struct ibdr_offer a = { 0 }, b = { 0 };
	struct ibdr_plan plan;

	add_infiniband(&a, "mlx5_0", 1);
	add_roce(&b, "mlx5_0", 100, "::ffff:10.0.0.2", true);
	assert_false(ibdr_pairing_choose(&a, &b, true, &plan));
}

UNIT_TEST(the_peer_follows_a_forced_gid_and_the_retry_does_not)
{
	struct ibdr_offer a = { 0 }, b = { 0 };
	struct ibdr_plan plan, other;

	add_roce(&a, "mlx5_0", 100, "::ffff:10.0.0.1", true);
	add_roce(&b, "mlx5_0", 100, "::ffff:10.9.0.2", true);
	a.ends[1].wanted = a.ends[2].wanted = a.ends[3].wanted = 0;
	assert_true(ibdr_pairing_choose(&a, &b, true, &plan));
	assert_chosen(b.ends[plan.listener], "mlx5_0", 0);
	assert_true(ibdr_pairing_other_gids(&a, &b, &plan, &other));
	assert_chosen(a.ends[other.client], "mlx5_0", 3);
	assert_chosen(b.ends[other.listener], "mlx5_0", 3);
}

UNIT_TEST(two_limited_members_cannot_talk)
{
	struct ibdr_end a = { .pkeys = { 0x7fff, 0x8000, 0x0005 } }, b = { .pkeys = { 0x7fff, 0x8000, 0, 0x8005 } };
	uint8_t a_index, b_index;

	assert_true(ibdr_pairing_pkeys(&a, &b, &a_index, &b_index));
	assert_int_equal(a_index, 2);
	assert_int_equal(b_index, 3);
	assert_false(ibdr_pairing_pkeys(&a, &a, &a_index, &b_index));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_name_means_the_fast_network_and_an_address_means_its_port),
		cmocka_unit_test(infiniband_ports_are_paired_within_one_subnet),
		cmocka_unit_test(unlike_ports_make_no_pair),
		cmocka_unit_test(the_peer_follows_a_forced_gid_and_the_retry_does_not),
		cmocka_unit_test(two_limited_members_cannot_talk),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
