import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('person_group')
export class Group {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('timestamptz') createdAt!: Date;
}
