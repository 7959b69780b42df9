DROP INDEX `leads_by_call_due`;--> statement-breakpoint
DROP INDEX `leads_by_assignee`;--> statement-breakpoint
ALTER TABLE `leads` ADD `next_action_at` integer;--> statement-breakpoint
ALTER TABLE `leads` ADD `first_contact_at` integer;--> statement-breakpoint
ALTER TABLE `leads` ADD `won_at` integer;--> statement-breakpoint
ALTER TABLE `leads` ADD `won_cents` integer;--> statement-breakpoint
ALTER TABLE `leads` ADD `lost_reason` text;--> statement-breakpoint
ALTER TABLE `leads` ADD `set_aside` text;--> statement-breakpoint
ALTER TABLE `leads` ADD `updated_at` integer;--> statement-breakpoint
ALTER TABLE `leads` ADD `staff_edits` text;--> statement-breakpoint
ALTER TABLE `leads` ADD `is_searchable` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `leads` ADD `is_sample` integer DEFAULT false NOT NULL;--> statement-breakpoint
-- The timeline has the times of what was done since it began. A first contact from before then is 0, for unknown.
UPDATE `leads` SET
	`first_contact_at` = CASE
		WHEN coalesce(
			(SELECT `happening` ->> 'from' FROM `timeline` WHERE `lead_id` = `leads`.`id` AND `happening` ->> 'kind' = 'status' ORDER BY `id` LIMIT 1),
			`status`
		) IN ('new', 'held')
		THEN (
			SELECT min(`at`) FROM `timeline` WHERE `lead_id` = `leads`.`id`
			AND (`happening` ->> 'kind' = 'call_made' OR (`happening` ->> 'kind' = 'status' AND `happening` ->> 'to' = 'contacted'))
		)
		ELSE 0
	END ,
	`won_at` = (
		SELECT max(`at`) FROM `timeline` WHERE `lead_id` = `leads`.`id` AND `leads`.`status` = 'won'
		AND `happening` ->> 'kind' = 'status' AND `happening` ->> 'to' = 'won'
	),
	`updated_at` = max(
		coalesce((SELECT max(`at`) FROM `timeline` WHERE `lead_id` = `leads`.`id`), `created_at`),
		coalesce((SELECT max(`at`) FROM `notes` WHERE `lead_id` = `leads`.`id`), `created_at`)
	);
--> statement-breakpoint
CREATE INDEX `leads_by_received` ON `leads` (`created_at`) WHERE status <> 'held';--> statement-breakpoint
CREATE INDEX `leads_by_deadline` ON `leads` (coalesce(nullif(data ->> 'certificationDate', ''), '9999-12-31')) WHERE status <> 'held';--> statement-breakpoint
CREATE INDEX `leads_by_value` ON `leads` (coalesce(won_cents, iif(data -> 'quote' is null, data ->> 'priceCents', data ->> '$.quote.totalCents'), -1)) WHERE status <> 'held';--> statement-breakpoint
CREATE INDEX `leads_by_campaign` ON `leads` (coalesce(data ->> '$.attribution.utm_campaign', data ->> 'source', '(none)') collate nocase) WHERE status <> 'held';--> statement-breakpoint
CREATE INDEX `leads_by_course` ON `leads` (iif(data -> '$.employerCoursesData[1]' is null, coalesce(data ->> 'courseInterest', data ->> '$.employerCoursesData[0].courseId', 'none'), 'several')) WHERE status <> 'held';--> statement-breakpoint
CREATE INDEX `leads_by_email` ON `leads` (lower(data ->> 'email'));--> statement-breakpoint
CREATE INDEX `leads_by_update` ON `leads` (coalesce(updated_at, created_at));--> statement-breakpoint
CREATE INDEX `leads_by_win` ON `leads` (`won_at`) WHERE (status = 'won') = 1;--> statement-breakpoint
CREATE INDEX `leads_due` ON `leads` (coalesce(min(call_due_at, next_action_at), call_due_at, next_action_at)) WHERE coalesce(call_due_at, next_action_at) is not null;--> statement-breakpoint
CREATE INDEX `leads_due_by_assignee` ON `leads` (`assignee_id`,coalesce(min(call_due_at, next_action_at), call_due_at, next_action_at)) WHERE coalesce(call_due_at, next_action_at) is not null;--> statement-breakpoint
CREATE INDEX `leads_untouched` ON `leads` (`id`) WHERE (status = 'new' and next_action_at is null) = 1;--> statement-breakpoint
CREATE INDEX `leads_untouched_by_assignee` ON `leads` (`assignee_id`) WHERE (status = 'new' and next_action_at is null) = 1 and assignee_id is not null;--> statement-breakpoint
CREATE INDEX `leads_to_fold` ON `leads` (`id`) WHERE is_searchable = 0;--> statement-breakpoint
CREATE INDEX `leads_made_up` ON `leads` (`id`) WHERE is_sample = 1;--> statement-breakpoint
CREATE INDEX `leads_by_assignee` ON `leads` (`assignee_id`,`status`);--> statement-breakpoint
ALTER TABLE `notes` ADD `action_id` text;--> statement-breakpoint
ALTER TABLE `notes` ADD `search_text` text;--> statement-breakpoint
CREATE UNIQUE INDEX `notes_by_action` ON `notes` (`lead_id`,`action_id`) WHERE action_id is not null;--> statement-breakpoint
CREATE INDEX `notes_to_fold` ON `notes` (`id`) WHERE search_text is null;--> statement-breakpoint
ALTER TABLE `timeline` ADD `action_id` text;--> statement-breakpoint
ALTER TABLE `timeline` ADD `undo` text;--> statement-breakpoint
CREATE UNIQUE INDEX `timeline_by_action` ON `timeline` (`lead_id`,`action_id`) WHERE action_id is not null;
